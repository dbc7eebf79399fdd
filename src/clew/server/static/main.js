// Shows the page that the address names. Every page lies directly under the root.

const name = decodeURIComponent(location.pathname.split("/").pop() ?? "");

if (name === "") (await import("./home/home.js")).open();
else (await import("./table/screen.js")).open(name);

export {};
