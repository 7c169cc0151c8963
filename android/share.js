// Android's web view has no share sheet. Rust shares text, and this is for assets/page/picture.js.

navigator.share = async ({ files }) => {
  const [picture] = files;
  const bytes = Array.from(new Uint8Array(await picture.arrayBuffer()), (byte) => String.fromCharCode(byte));
  window.activity.sharePicture(picture.name, btoa(bytes.join("")));
};
