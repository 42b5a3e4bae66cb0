import { FILE_TYPES } from '@sanaga/domain';
import type { ObjectStore } from '@sanaga/storage';
import sharp from 'sharp';

/** A sheet that says DEMO. The letters are strokes, since a server may have no font. */
const DRAWING = `<svg xmlns="http://www.w3.org/2000/svg" width="600" height="840">
  <rect width="600" height="840" fill="#fffdf7"/>
  <g fill="none" stroke-linecap="round" stroke-linejoin="round">
    <path stroke="#d9d4c7" stroke-width="12" d="M200 110h200M90 190h420M90 240h360M90 600h420M90 650h420M90 700h240"/>
    <path stroke="#b3402a" stroke-width="16" d="M90 360v120h20a60 60 0 0 0 0-120zM265 360h-60v120h60m-60-60h45M300 480V360l45 75 45-75v120M470 360a45 60 0 1 0 .1 0"/>
  </g>
</svg>`;

/** Stores the one object that every file of generated history points to. */
export async function storeDemoFile(store: ObjectStore) {
  const content = await sharp(Buffer.from(DRAWING)).png().toBuffer();
  const key = await store.putShared('demo.png', content, FILE_TYPES.png);
  return { key, format: 'png', fileSize: content.length } as const;
}

export type DemoFile = Awaited<ReturnType<typeof storeDemoFile>>;
