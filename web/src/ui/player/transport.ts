/** Speed, sound and full screen. */
import { Maximize, Volume2, VolumeX } from "lucide";
import { t } from "../../base/language/words";
import { mute } from "../../base/sound/speaker";
import { prefer, preference } from "../../base/storage/preferences";
import { button, chooser, element, relabel } from "../elements/dom";

const SPEEDS = { "0.25": "¼ ×", "0.5": "½ ×", "1": "1 ×", "2": "2 ×", "4": "4 ×" };

export class Transport {
  speed = 1;
  private readonly soundButton = button("", () => this.toggleSound(), "bare");
  private readonly speeds = chooser(
    t("Speed"),
    Object.entries(SPEEDS).sort(([a], [b]) => Number(a) - Number(b)),
    "1",
    (chosen) => {
      this.speed = Number(chosen);
      this.onSpeed();
    },
  );
  readonly root = element("div", { class: "transport" }, this.speeds, this.soundButton);

  constructor(
    private readonly onSpeed: () => void,
    enlarge: () => Promise<void>,
  ) {
    if (document.fullscreenEnabled) {
      const toggle = () => (document.fullscreenElement ? document.exitFullscreen() : enlarge());
      this.root.append(button(t("Full screen"), toggle, "bare", Maximize));
    }
    this.showSound();
  }

  private toggleSound(): void {
    prefer("sound", preference("sound") === "off" ? "on" : "off");
    this.showSound();
  }

  private showSound(): void {
    const isOff = preference("sound") === "off";
    mute(isOff);
    relabel(this.soundButton, isOff ? t("Sound on") : t("Mute"), isOff ? VolumeX : Volume2);
  }
}
