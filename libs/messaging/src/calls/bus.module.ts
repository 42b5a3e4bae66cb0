import { Global, Inject, Module, type OnApplicationShutdown } from '@nestjs/common';
import { exitWith, Health, SERVICE_NAME, ServiceConfig } from '@sanaga/service-kit';
import { Bus } from './bus.js';

@Global()
@Module({
  providers: [
    {
      provide: Bus,
      inject: [SERVICE_NAME, ServiceConfig],
      useFactory: (name: string, config: ServiceConfig) => Bus.connect(name, config.NATS_URL),
    },
  ],
  exports: [Bus],
})
export class BusModule implements OnApplicationShutdown {
  constructor(
    @Inject(Bus) private readonly bus: Bus,
    health: Health,
  ) {
    health.require('nats', () => bus.connection.rtt());
    // The client gives up only when its credentials are refused: a restart reads new ones.
    void bus.connection.closed().then((error) => {
      if (error) exitWith(error);
    });
  }

  onApplicationShutdown(): Promise<void> {
    return this.bus.close();
  }
}
