/** The Blade templates that code renders. */
import { viewNamed } from "../../blade/views.ts";
import type { CallRule, From, Run } from "../../wiring/rules.ts";
import type { Value } from "../../wiring/value.ts";
import { descendsFrom, facade } from "./php.ts";

const render: CallRule = (call, run) => linkView(run, call.arg(0, "view"));

export const VIEW_RULES: Readonly<Record<string, CallRule>> = {
  view: render,
  [`{view,${facade("View")},Illuminate.Contracts.View.Factory,Illuminate.View.Factory}.{make,first}`]: render,
  [`{response,${facade("Response")}}.view`]: render,
  [`{${facade("Mail")}}.send`]: (call, run) => (call.args.length > 1 ? render(call, run) : undefined),
  "Illuminate.Mail.Mailables.Content"(call, run) {
    for (const name of [call.arg(0, "view"), call.option("html"), call.option("text"), call.option("markdown")])
      linkView(run, name);
  },
  // A mailable's or a notification's, at the end of any chain.
  "*.{view,markdown,text}"(call, run) {
    const owner = run.place.parent;
    if (
      call.hasReceiver &&
      owner?.kind === "class" &&
      descendsFrom(run, owner, /^Illuminate\.(?:Mail\.Mailable|Notifications\.Notification)$/)
    )
      render(call, run);
  },
};

export function linkView(run: Run, names: Value, from?: From): void {
  for (const file of names.texts().flatMap((name) => viewNamed(run, name) ?? [])) run.link("renders", { file }, from);
}
