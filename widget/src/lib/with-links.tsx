/** Only web addresses become links, so no other scheme can ride in on a host's text. */
const WEB_ADDRESS = /(https?:\/\/[^\s<>]*[^\s<>.,;:!?)"'»])/;

export function withLinks(text: string) {
  return text.split(WEB_ADDRESS).map((piece, at) =>
    at % 2 ? (
      <a key={at} href={piece} target="_blank" rel="noreferrer">
        {piece}
      </a>
    ) : (
      piece
    ),
  );
}
