// What programs that drive the page may call. See docs/formats.md.
interface Window {
  burrow: {
    record(): Promise<string | null>;
    invitation(seat: number): Promise<string>;
    pairing(): Promise<string>;
  };
}
