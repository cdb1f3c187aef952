/** Offers `contents` to the user as a file. */
export function download(name: string, contents: BlobPart): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([contents], { type: "text/plain;charset=utf-8" }));
  link.click();
  // Some browsers read the address well after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
