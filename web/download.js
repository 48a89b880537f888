// Fetches and compiles the game. It comes as Brotli, and is unpacked here, since not every host would send it so.

const WASM_MAGIC = "\0asm";

async function get(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response;
}

async function getCounting(url, onBytes) {
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      onBytes((received += chunk.length));
      stream.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response((await get(url)).body.pipeThrough(counter)).arrayBuffer());
}

async function unpacked(packed, decoder) {
  const { memory, buffer, unpack } = (await WebAssembly.instantiate(decoder)).instance.exports;
  const view = (length) => {
    const address = buffer(length);
    return new Uint8Array(memory.buffer, address, length);
  };
  view(packed.length).set(packed);
  const length = unpack();
  if (length === 0) throw new Error("the download was damaged");
  return view(length);
}

export async function downloadGame(file, build, onBytes) {
  const [bytes, decoder] = await Promise.all([
    getCounting(`${file}?${build}`, onBytes),
    get(`unpack.wasm?${build}`).then((response) => response.arrayBuffer()),
  ]);
  // It may have been built without Brotli, or the host may have had the browser unpack it.
  const isPacked = String.fromCharCode(...bytes.subarray(0, 4)) !== WASM_MAGIC;
  return WebAssembly.compile(isPacked ? await unpacked(bytes, decoder) : bytes);
}
