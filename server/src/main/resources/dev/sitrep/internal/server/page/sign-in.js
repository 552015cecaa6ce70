// Asks for the server's token, and trades it for a cookie.

import { request } from "./api.js";
import { field, form, h } from "./dom.js";

export function signInView() {
  document.body.classList.add("signed-out");
  const signIn = async ({ token }) => {
    const headers = { Authorization: `Bearer ${token.value.trim()}` };
    await request("/session", { method: "POST", headers }).catch(() => {
      throw new Error("That token was not accepted.");
    });
    location.reload();
  };
  const token = h("input", { name: "token", type: "password", required: true, autofocus: true, autocomplete: "current-password" });
  return h("div.narrow",
    h("h1", "Sign in"),
    form("stack", signIn,
      field("Token", token, "Whoever runs this server set it, as SITREP_TOKEN or --token."),
      h("div.buttons", h("button.primary", "Sign in"))));
}
