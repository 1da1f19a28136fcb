// The browsers that are installed, as CHROMIUM and FIREFOX name them.

import { chromium, firefox } from "playwright-core";

const { CHROMIUM, FIREFOX } = process.env;

export const CHROMIUM_OPTIONS = {
  executablePath: CHROMIUM,
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
};

export function launchChromium() {
  return chromium.launch(CHROMIUM_OPTIONS);
}

/** A stock Firefox, over WebDriver BiDi. It has WebGL only on a display. */
export function launchFirefox() {
  return firefox.launch({
    channel: "moz-firefox",
    executablePath: FIREFOX,
    headless: false,
    firefoxUserPrefs: { "webgl.force-enabled": true },
  });
}
