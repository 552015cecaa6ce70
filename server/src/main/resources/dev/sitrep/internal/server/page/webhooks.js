// The ways to hear of an event's updates elsewhere: its Atom feed and its webhooks.

import { ROOT, get, send } from "./api.js";
import { fill, form, h, reporting } from "./dom.js";

export function webhooksPanel(event) {
  const path = `/events/${event.id}/webhooks`;
  const list = h("ul.rows");
  const secret = h("p.notice");
  const load = reporting(async () => fill(list, (await get(path)).webhooks.map(row)));
  const row = ({ id, url, problem }) =>
    h("li",
      h("div", h("p.address", url), problem && h("p.problem", `The last call failed: ${problem}`)),
      h("button.quiet", { onclick: reporting(() => send("DELETE", `${path}/${id}`).then(load)) }, "Remove"));
  const add = async ({ url }) => {
    const added = await send("POST", path, { url: url.value });
    fill(secret, "Its signing secret, shown only now: ", h("code", added.secret));
    url.value = "";
    await load();
  };
  return h("details.elsewhere", { ontoggle: load },
    h("summary", "Send updates elsewhere"),
    h("div.stack",
      h("p", "A feed reader can subscribe to this event’s ", h("a", { href: `${ROOT}/events/${event.id}/feed.atom` }, "Atom feed"),
        ". A webhook is sent each new update."),
      list,
      form("inline", add,
        h("input", { name: "url", required: true, "aria-label": "Webhook address", placeholder: "Webhook address" }),
        h("button", "Add webhook")),
      secret));
}
