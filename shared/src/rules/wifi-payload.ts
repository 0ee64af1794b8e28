const escaped = (text: string) => text.replace(/[\\;,:"]/g, '\\$&');

/** What a QR code must hold for a phone's camera to offer joining the network. */
export function wifiPayload(name: string, password: string | undefined): string {
  return password
    ? `WIFI:T:WPA;S:${escaped(name)};P:${escaped(password)};;`
    : `WIFI:T:nopass;S:${escaped(name)};;`;
}
