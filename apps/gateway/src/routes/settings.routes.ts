import { Body } from '@nestjs/common';
import {
  AgentSettings,
  CourierSettings,
  DepositSettings,
  EditableSiteContent,
  getAgentSettings,
  getCourierSettings,
  getDepositSettings,
  getEditableSiteContent,
  getRequestSettings,
  getShippingSettings,
  getWarningSettings,
  replaceSiteContent,
  RequestSettings,
  saveAgentSettings,
  saveCourierSettings,
  saveDepositSettings,
  saveRequestSettings,
  saveShippingSettings,
  saveWarningSettings,
  ShippingSettings,
  WarningSettings,
} from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import { Route, Routes } from '../http/route.js';

@Routes('settings')
export class SettingsRoutes {
  constructor(private readonly bus: Bus) {}

  @Route('GET', 'admin/settings/requests', getRequestSettings)
  getRequestSettings() {
    return this.bus.call(getRequestSettings, null);
  }

  @Route('PUT', 'admin/settings/requests', saveRequestSettings)
  saveRequestSettings(@Body() body: RequestSettings) {
    return this.bus.call(saveRequestSettings, body);
  }

  @Route('GET', 'admin/settings/shipping', getShippingSettings)
  getShippingSettings() {
    return this.bus.call(getShippingSettings, null);
  }

  @Route('PUT', 'admin/settings/shipping', saveShippingSettings)
  saveShippingSettings(@Body() body: ShippingSettings) {
    return this.bus.call(saveShippingSettings, body);
  }

  @Route('GET', 'admin/settings/couriers', getCourierSettings)
  getCourierSettings() {
    return this.bus.call(getCourierSettings, null);
  }

  @Route('PUT', 'admin/settings/couriers', saveCourierSettings)
  saveCourierSettings(@Body() body: CourierSettings) {
    return this.bus.call(saveCourierSettings, body);
  }

  @Route('GET', 'admin/settings/agents', getAgentSettings)
  getAgentSettings() {
    return this.bus.call(getAgentSettings, null);
  }

  @Route('PUT', 'admin/settings/agents', saveAgentSettings)
  saveAgentSettings(@Body() body: AgentSettings) {
    return this.bus.call(saveAgentSettings, body);
  }

  @Route('GET', 'admin/settings/deposits', getDepositSettings)
  getDepositSettings() {
    return this.bus.call(getDepositSettings, null);
  }

  @Route('PUT', 'admin/settings/deposits', saveDepositSettings)
  saveDepositSettings(@Body() body: DepositSettings) {
    return this.bus.call(saveDepositSettings, body);
  }

  @Route('GET', 'admin/settings/warnings', getWarningSettings)
  getWarningSettings() {
    return this.bus.call(getWarningSettings, null);
  }

  @Route('PUT', 'admin/settings/warnings', saveWarningSettings)
  saveWarningSettings(@Body() body: WarningSettings) {
    return this.bus.call(saveWarningSettings, body);
  }

  @Route('GET', 'admin/site-content', getEditableSiteContent)
  getEditableSiteContent() {
    return this.bus.call(getEditableSiteContent, null);
  }

  @Route('PUT', 'admin/site-content', replaceSiteContent)
  replaceSiteContent(@Body() body: EditableSiteContent) {
    return this.bus.call(replaceSiteContent, body);
  }
}
