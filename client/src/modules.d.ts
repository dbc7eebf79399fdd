// What the bundler makes of the files that are not TypeScript.

declare module "*.css";

declare module "*.svg" {
  const markup: string;
  export default markup;
}
