// Asks for the server's token, and trades it for a cookie.

import { request } from "./api.js";
import { field, form, h, reporting } from "./dom.js";

const SIGNED_IN = "sitrep.signedIn";

/** Shows the button if this browser has signed in, which its script cannot tell from the cookie. */
export function offerSignOut(button) {
  button.hidden = !localStorage.getItem(SIGNED_IN);
  button.addEventListener("click", reporting(async () => {
    await request("/session", { method: "DELETE" });
    localStorage.removeItem(SIGNED_IN);
    location.reload();
  }));
}

export function signInView() {
  document.body.classList.add("signed-out");
  const signIn = async ({ token }) => {
    const headers = { Authorization: `Bearer ${token.value.trim()}` };
    await request("/session", { method: "POST", headers }).catch(() => {
      throw new Error("That token was not accepted.");
    });
    localStorage.setItem(SIGNED_IN, "yes");
    location.reload();
  };
  const token = h("input", { name: "token", type: "password", required: true, autofocus: true, autocomplete: "current-password" });
  return h("div.narrow",
    h("h1", "Sign in"),
    form("stack", signIn,
      field("Token", token, "Whoever runs this server set it, as SITREP_TOKEN or --token."),
      h("div.buttons", h("button.primary", "Sign in"))));
}
