// A link carries its text in the fragment, deflated and in URL-safe base 64. The zlib wrapper's
// checksum tells a link that was cut short or altered from a whole one.

/** The most that a link may inflate to. A long game is about a hundredth of it. */
export const maxLinkBytes = 2_000_000;

const tooLarge = new Error(`It holds more than ${maxLinkBytes / 1e6} MB, the limit for a link.`);

function streamOf(bytes: Uint8Array<ArrayBuffer>): ReadableStream<Uint8Array<ArrayBuffer>> {
  return new Response(bytes).body!;
}

export async function encodeLink(text: string): Promise<string> {
  const bytes = new TextEncoder().encode(text);
  if (bytes.length > maxLinkBytes) throw tooLarge;
  const deflated = streamOf(bytes).pipeThrough(new CompressionStream('deflate'));
  const packed = new Uint8Array(await new Response(deflated).arrayBuffer());
  return btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(''))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

export async function decodeLink(payload: string): Promise<string> {
  // Deflate expands a thousandfold at most, and a browser inflates one chunk at a time.
  const chunkBytes = 1024;
  if (payload.length > maxLinkBytes) throw tooLarge;
  try {
    const binary = atob(payload.replaceAll('-', '+').replaceAll('_', '/'));
    const packed = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    let sent = 0;
    const source = new ReadableStream<BufferSource>({
      pull(controller) {
        if (sent >= packed.length) controller.close();
        else controller.enqueue(packed.subarray(sent, (sent += chunkBytes)));
      },
    });
    const reader = source.pipeThrough(new DecompressionStream('deflate')).getReader();
    const decoder = new TextDecoder();
    let text = '';
    let size = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      size += part.value.length;
      if (size > maxLinkBytes) throw tooLarge;
      text += decoder.decode(part.value, { stream: true });
    }
    return text + decoder.decode();
  } catch (error) {
    if (error === tooLarge) throw error;
    throw new Error('It was cut short or altered on its way. Ask for it again.', { cause: error });
  }
}
