// What MQTT.js takes for granted from Node. The stand-ins come with its own dependencies.
export { Buffer } from "buffer/";
// @ts-expect-error: it has no types
export { default as process } from "process/";
