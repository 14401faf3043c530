// All that a game's drawings may import. docs/drawings.md describes each name.

export { Problem } from "./core/api.js";
export { h, withValue } from "./core/dom.js";
export { language } from "./core/language.js";
export { notify } from "./core/notices.js";
export { redraw } from "./core/redraw.js";
export { device, tab } from "./core/storage.js";
export { listed, wordsOf } from "./core/words.js";
export { gadgetStatus } from "./devices/index.js";
export { openCorrection } from "./dispute/index.js";
export { askOf, promptCard } from "./prompts/card.js";
export { control, FACES, finished } from "./prompts/fields.js";
export { answerButton, answerForm, genericWidget } from "./prompts/widgets.js";
export { ScreenLink } from "./table/screen-link.js";
export { awayMark, isAway } from "./table/seats/row.js";
export {
  background,
  isSpeaker,
  setSpeaker,
  voiceLevel,
  volumeControl,
} from "./table/sound/speaker.js";
export {
  chooseVideo,
  screenKey,
  screenKeyForm,
  videoClock,
  videoScreen,
} from "./table/video/index.js";
export { choiceField, fold, numberField, switchField, textField } from "./ui/controls.js";
export { dice, die } from "./ui/dice.js";
export { fileButton, readFile } from "./ui/files.js";
export { icon, iconButton } from "./ui/icons.js";
export { languageField } from "./ui/language.js";
export { closeSheet, openSheet } from "./ui/layers.js";
export { optionWidget } from "./ui/options.js";
export { avatar, lookOf, named, nameOf, shortName, youMark } from "./ui/players.js";
export { originTag, whyNot } from "./ui/rules.js";
export { keepTicking, minutes } from "./ui/time.js";
