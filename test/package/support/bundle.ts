import { build } from 'esbuild';

/** What a web app ships for `contents`, and the files that had a part in it. */
export async function bundle(app, contents, options = {}) {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: app },
    absWorkingDir: app,
    bundle: true,
    minify: true,
    format: 'esm',
    metafile: true,
    write: false,
    ...options,
  });
  return { text: outputFiles[0].text, inputs: Object.keys(metafile.inputs) };
}
