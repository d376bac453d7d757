import { mkdir, writeFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';

/** Python loads a module of this name at every start, after the files of editable installs. */
const SITECUSTOMIZE = `import importlib.util, os, sys

TODAY, EARLIER = os.environ["OUROBOROS_TODAY"], os.environ["OUROBOROS_EARLIER"]


def moved(path):
    """The same place in the copy, or None for a path that is not the project's own code."""
    real = os.path.realpath(path) + os.sep
    within = lambda folder: real.startswith(os.path.realpath(folder) + os.sep)
    is_installed = "site-packages" in real or within(sys.base_prefix)
    if not within(TODAY) or within(EARLIER) or is_installed:
        return None
    return os.path.normpath(os.path.join(EARLIER, os.path.relpath(real, TODAY)))


class EarlierCode:
    @classmethod
    def find_spec(cls, name, path=None, target=None):
        later = sys.meta_path[sys.meta_path.index(cls) + 1 :]
        specs = (each.find_spec(name, path, target) for each in later if hasattr(each, "find_spec"))
        spec = next(filter(None, specs), None)
        earlier = spec and spec.has_location and moved(spec.origin)
        if not earlier:
            return spec
        if not os.path.exists(earlier):
            raise ModuleNotFoundError("No module named %r" % name, name=name)
        return importlib.util.spec_from_file_location(name, earlier)


sys.path[:] = [entry and moved(entry) or entry for entry in sys.path]
sys.meta_path.insert(0, EarlierCode)
`;

/**
 * An editable install points at today's code from wherever Python is started. Gives the variables that
 * make it import the copy's code instead.
 */
export async function redirectPythonImports(
  today: string,
  earlier: string,
  scratch: string,
): Promise<NodeJS.ProcessEnv> {
  const folder = join(scratch, 'python');
  await mkdir(folder);
  await writeFile(join(folder, 'sitecustomize.py'), SITECUSTOMIZE);
  return {
    OUROBOROS_TODAY: today,
    OUROBOROS_EARLIER: earlier,
    PYTHONPATH: [folder, process.env['PYTHONPATH']].filter(Boolean).join(delimiter),
    // The environment is the user's own, so nothing is cached or installed in it.
    PYTHONDONTWRITEBYTECODE: '1',
    UV_NO_SYNC: '1',
  };
}
