import sharp from 'sharp';
import { processPhoto } from '../../adapters/photo-processor.ts';

// The demo's pictures are drawn, so it ships none.

const draw = async (width: number, height: number, shapes: string) =>
  processPhoto(
    await sharp(
      Buffer.from(
        `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes}</svg>`,
      ),
    )
      .png()
      .toBuffer(),
  );

function hills(hue: number, sunAt: number): string {
  const rows = [0, 1, 2].map((row) => {
    const [y, swell] = [330 + row * 80, row % 2 ? 130 : -130];
    return `<path d="M0 ${y}Q${sunAt / 2} ${y + swell} 480 ${y}T960 ${y}V600H0z" fill="hsl(${hue},40%,${56 - row * 14}%)"/>`;
  });
  return `<path d="M0 0h960v600H0z" fill="hsl(${hue},60%,84%)"/><circle cx="${sunAt}" cy="190" r="70" fill="#fff6df"/>${rows.join('')}`;
}

export const drawHills = (hue: number, sunAt: number) => draw(960, 600, hills(hue, sunAt));

/** A house at dusk above the sea, with its porch light on. */
export const drawHouse = (hue: number) =>
  draw(
    1400,
    600,
    `<linearGradient id="sky" x2="0" y2="1"><stop stop-color="hsl(${hue + 30},45%,62%)"/><stop offset=".6" stop-color="#fbd9b0"/></linearGradient>
    <radialGradient id="glow"><stop stop-color="#ffd77a" stop-opacity=".9"/><stop offset="1" stop-color="#ffd77a" stop-opacity="0"/></radialGradient>
    <path d="M0 0h1400v600H0z" fill="url(#sky)"/><circle cx="380" cy="330" r="62" fill="#fff3d6"/>
    <path d="M0 340h1400v260H0z" fill="hsl(${hue + 15},38%,56%)"/>
    <path d="M320 366h120M345 388h70M362 410h36" stroke="#ffe9c4" stroke-width="6" stroke-linecap="round"/>
    <path d="M380 600Q620 340 1400 300v300z" fill="hsl(${hue - 45},28%,42%)"/>
    <path d="M1020 150h34v70h-34z" fill="#d9cdbb"/><path d="M770 262h330v150H770z" fill="#fbf3e6"/>
    <path d="M746 268l64-92h250l64 92z" fill="#44505c"/>
    <path d="M802 304h56v56h-56zM1012 304h56v56h-56z" fill="#ffc65c"/>
    <path d="M830 304v56M802 332h56M1040 304v56M1012 332h56" stroke="#fbf3e6" stroke-width="5"/>
    <path d="M908 318h54v94h-54z" fill="hsl(${hue},60%,28%)"/><circle cx="935" cy="298" r="70" fill="url(#glow)"/><circle cx="935" cy="298" r="8" fill="#ffb224"/>
    <circle cx="1190" cy="330" r="66" fill="hsl(${hue - 45},30%,30%)"/><circle cx="1260" cy="362" r="48" fill="hsl(${hue - 45},30%,34%)"/>
    <path d="M0 600V540Q520 500 740 412T1400 400v200z" fill="hsl(${hue - 45},30%,33%)"/>
    <path d="M908 400h54q30 110-90 200H720q190-90 188-200z" fill="#e3cfae"/>`,
  );

export const drawLogo = (color: string) =>
  draw(
    240,
    240,
    `<circle cx="120" cy="120" r="116" fill="${color}"/><circle cx="120" cy="92" r="30" fill="#ffd77a"/>
    <path d="M52 142q17-18 34 0t34 0 34 0 34 0M69 176q17-18 34 0t34 0 34 0" fill="none" stroke="#fff" stroke-width="11" stroke-linecap="round"/>`,
  );
