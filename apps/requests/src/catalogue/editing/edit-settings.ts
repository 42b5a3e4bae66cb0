import { Controller } from '@nestjs/common';
import {
  getCourierSettings,
  getRequestSettings,
  getShippingSettings,
  saveCourierSettings,
  saveRequestSettings,
  saveShippingSettings,
  type CourierSettings,
  type RequestSettings,
  type ShippingSettings,
} from '@sanaga/contracts';
import { Handles, SettingEditor } from '@sanaga/messaging';
import { couriersSetting } from './couriers.setting.js';
import { termsSetting } from './terms.setting.js';
import { zonesSetting } from './zones.setting.js';

@Controller()
export class EditSettings {
  constructor(private readonly editor: SettingEditor) {}

  @Handles(getRequestSettings)
  terms(): Promise<RequestSettings> {
    return this.editor.read(termsSetting);
  }

  @Handles(saveRequestSettings)
  saveTerms(input: RequestSettings): Promise<RequestSettings> {
    return this.editor.save(saveRequestSettings, termsSetting, input);
  }

  @Handles(getShippingSettings)
  zones(): Promise<ShippingSettings> {
    return this.editor.read(zonesSetting);
  }

  @Handles(saveShippingSettings)
  saveZones(input: ShippingSettings): Promise<ShippingSettings> {
    return this.editor.save(saveShippingSettings, zonesSetting, input);
  }

  @Handles(getCourierSettings)
  couriers(): Promise<CourierSettings> {
    return this.editor.read(couriersSetting);
  }

  @Handles(saveCourierSettings)
  saveCouriers(input: CourierSettings): Promise<CourierSettings> {
    return this.editor.save(saveCourierSettings, couriersSetting, input);
  }
}
