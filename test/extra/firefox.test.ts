/** The explorer's main flow in Firefox. */
import { ALL_CLOSED, SHOP } from "../features/explorer/shop.ts";
import { serve } from "../support/browser.ts";
import { modelServer, useModel } from "../support/model-server.ts";
import { project } from "../support/portolan.ts";
import { testWithTool } from "../support/tools.ts";
import { ENTER, openInFirefox } from "./firefox.ts";

testWithTool("firefox-esr", "in Firefox, one opens a folder, reads, asks, reloads and goes back", async () => {
  const { url } = await serve(useModel(project(SHOP), await modelServer("It adds up [1].")));
  const { click, type, read, reload, back } = await openInFirefox(`${url}#${ALL_CLOSED}`);

  await click('[data-id="orders/"]');
  await read(".heading h2").toBe("orders");
  await type(" ");
  await read('[data-id="orders/till.ts"]', "ariaLabel").toBe("till.ts");
  await type(`/subtotal${ENTER}`);
  await read(":focus", "ariaLabel").toBe("subtotal");
  await type(ENTER);
  await read(".viewer .selected").toContain("subtotal()");

  await click("#tab-explain");
  await click("#question");
  await type(`What does Till.total do?${ENTER}`);
  await read(".answer").toContain("It adds up");
  await reload();
  await click("#question");
  await type(`and who calls that?${ENTER}`);
  await read(".pieces").toMatch(/checkOut.*calls Till\.total/);
  await back();
  await read("article:last-of-type h2").toBe("What does Till.total do?");
});
