// The browser makes its offer to install once, often before Python is there to hear it.

let offer = null;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer = event;
});
addEventListener("appinstalled", () => (offer = null));

export const installation = {
  /** "prompt" where the browser offers it, "hint" in a tab on iOS, and otherwise "". */
  way() {
    if (offer) return "prompt";
    const apple = /iPhone|iPad/.test(navigator.userAgent) || navigator.standalone === false;
    const desktop = navigator.maxTouchPoints === 0;
    return apple && !desktop && !navigator.standalone ? "hint" : "";
  },

  /** Whether this is the app on an iPhone's or iPad's home screen. Plain HTTP has no `share`. */
  isAppleApp: () => Boolean(navigator.standalone && navigator.maxTouchPoints && navigator.share),

  /** Whether this is Safari, or any browser on an iPhone, and not the installed app. */
  isSafariTab: () => navigator.standalone === false || installation.way() === "hint",

  prompt() {
    offer?.prompt();
    offer = null;
  },
};
