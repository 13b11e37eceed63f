import type { Command } from "commander";
import { faint, remark, row } from "../../report/model.ts";
import { renderTerminal } from "../../report/terminal.ts";
import type { CommonOptions } from "../invoke.ts";
import { colors, note, print, warn } from "../output.ts";

const loadSettings = () => import("../../session/user-settings.ts");

export function addConfigCommand(program: Command): void {
  const config = program.command("config").description("Your own defaults, such as the budget and the model");
  const wantsJson = (): boolean | undefined => program.opts<CommonOptions>().json;

  const showOne = async (name: string): Promise<void> => {
    const { readUserSettings, settingNamed } = await loadSettings();
    const setting = settingNamed(name);
    const value = (await readUserSettings())[setting];
    print(wantsJson() ? JSON.stringify({ [setting]: value ?? null }) : String(value ?? ""));
  };
  const change = async (name: string, value: string | undefined): Promise<void> => {
    const { writeUserSetting, settingNamed } = await loadSettings();
    if (name === "embeddingModel" && value !== undefined) {
      const { chooseEmbeddingModel } = await import("../../session/embedding-choice.ts");
      await chooseEmbeddingModel(value, { onNotice: note, onWarning: warn });
    } else {
      await writeUserSetting(settingNamed(name), value);
    }
    if (wantsJson()) await showOne(name);
  };

  config
    .command("list")
    .description("Every setting and its value")
    .action(async () => {
      const { readUserSettings, SETTINGS, settingNamed, settingsFile } = await loadSettings();
      const settings = await readUserSettings();
      const rows = Object.entries(SETTINGS).map(([name, { description }]) =>
        row(name, String(settings[settingNamed(name)] ?? "-"), faint(description)),
      );
      print(
        wantsJson()
          ? JSON.stringify(settings)
          : renderTerminal([{ rows }, remark(faint(`Kept in ${settingsFile()}`))], colors),
      );
    });
  config.command("get <name>").description("One setting's value").action(showOne);
  config.command("set <name> <value>").description("Change a setting").action(change);
  config
    .command("unset <name>")
    .description("Return a setting to its default")
    .action((name: string) => change(name, undefined));
}
