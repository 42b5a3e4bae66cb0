import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { resourceFromAttributes } from '@opentelemetry/resources';
import {
  BatchSpanProcessor,
  NodeTracerProvider,
  ParentBasedSampler,
  TraceIdRatioBasedSampler,
} from '@opentelemetry/sdk-trace-node';
import { log } from '../log.js';

/** Short, so that a dead collector does not hold up a shutdown. */
const EXPORT_TIMEOUT_MS = 3_000;

/** Sends spans to `OTEL_EXPORTER_OTLP_ENDPOINT`. Returns a function that sends the last ones. */
export function exportTraces(service: string, sampleRatio: number): () => Promise<void> {
  const exporter = new OTLPTraceExporter({ timeoutMillis: EXPORT_TIMEOUT_MS });
  const provider = new NodeTracerProvider({
    resource: resourceFromAttributes({ 'service.name': service, 'service.namespace': 'sanaga' }),
    sampler: new ParentBasedSampler({ root: new TraceIdRatioBasedSampler(sampleRatio) }),
    spanProcessors: [new BatchSpanProcessor(exporter)],
  });
  provider.register();
  return () =>
    provider.shutdown().catch((error: unknown) => {
      log.warn({ err: error }, 'The last spans were not exported');
    });
}
