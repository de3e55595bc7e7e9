/** Bytes that are not in shared memory, as blobs and streams want them. */
export type Bytes = Uint8Array<ArrayBuffer>;
