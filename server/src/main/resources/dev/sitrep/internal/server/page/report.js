// The dialog that downloads an event's situation report.

import { query, request } from "./api.js";
import { dialog, field, form, h, select } from "./dom.js";
import { moment } from "./words.js";

const FORMATS = { html: "Web page, which prints well", docx: "Word document", md: "Markdown" };
const DAY_MS = 86_400_000;

/** `visit` is the reader's last one before this, if there was one. */
export function offerReport(event, visit) {
  const leads = { "": "The situation as a whole" };
  if (visit?.time) leads[visit.time] = `What changed since your last visit (${moment(visit.time)})`;
  if (event.clock === "wall") leads[new Date(Date.now() - DAY_MS).toISOString()] = "What changed in the last 24 hours";

  const download = async ({ format, since }) => {
    const response = await request(`/events/${event.id}/report?${query({ format: format.value, since: since.value })}`);
    const name = response.headers.get("Content-Disposition").match(/filename="(.+)"/)[1];
    const link = h("a", { href: URL.createObjectURL(await response.blob()), download: name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    open.close();
  };
  const open = dialog("modal", "Situation report",
    form("stack", download,
      h("p", "A brief, key figures, a map, the timeline and numbered sources. Pinned updates come first, and hidden ones are left out."),
      field("Format", select("format", FORMATS)),
      field("Lead with", select("since", leads)),
      h("div.buttons", h("button.primary", { autofocus: true }, "Download"))));
}
