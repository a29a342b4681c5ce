// Fetches SDL2's source and prints its folder, which CMake reads.
import { existsSync, mkdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { download, unpack } from './archive.mjs';
import { cached } from './cache.mjs';
import { ask, main, runQuietly, Stop, say } from './shell.mjs';

// cmake/sdl_unused.c and src/host/present.c displace private functions of this version, by their names.
const VERSION = '2.32.4';
const RELEASE_URL = `https://github.com/libsdl-org/SDL/releases/download/release-${VERSION}/SDL2-${VERSION}.tar.gz`;
const RELEASE_SHA256 = 'f15b478253e1ff6dac62257ded225ff4e7d0c5230204ac3450f1144ee806f934';
const DEBIAN_SHA256 = 'd364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277';
const DEBIAN_KEYRING = '/usr/share/keyrings/debian-archive-keyring.gpg';

/** @returns {string | undefined} */
function debianMirror() {
  if (!existsSync(DEBIAN_KEYRING)) return undefined;
  const uris = ask('apt-get', ['indextargets', '--no-release-info', '--format', '$(REPO_URI)']);
  return uris?.split('\n').find((uri) => uri.endsWith('/debian/'));
}

/**
 * Takes Debian 13's source package, with private apt state so that the system's is untouched.
 * @param {string} work @returns {string | undefined} the archive, if this is Debian and it still has that version
 */
function fromDebian(work) {
  const mirror = debianMirror();
  if (!mirror) return undefined;
  mkdirSync(join(work, 'lists', 'partial'), { recursive: true });
  writeFileSync(join(work, 'sources.list'), `deb-src [signed-by=${DEBIAN_KEYRING}] ${mirror} trixie main\n`);
  const options = [
    `Dir::Etc::sourcelist=${join(work, 'sources.list')}`,
    'Dir::Etc::sourceparts=-',
    `Dir::State::lists=${join(work, 'lists')}`,
    `Dir::Cache=${work}`,
    'APT::Sandbox::User=root',
  ].flatMap((option) => ['-o', option]);
  try {
    runQuietly('apt-get', ['update', '-q', ...options], { cwd: work });
    runQuietly('apt-get', ['source', '-q', '--download-only', 'libsdl2/trixie', ...options], { cwd: work });
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
  }
  const archive = join(work, `libsdl2_${VERSION}+dfsg.orig.tar.gz`);
  if (existsSync(archive)) return archive;
  say(`Debian's SDL ${VERSION} is not to be had; trying SDL's own release`);
  return undefined;
}

/** @param {string} folder */
async function fetchSource(folder) {
  const work = join(folder, 'download');
  const given = process.env.LATTICE_LAB_SDL_ARCHIVE;
  const archive = given ? resolve(given) : (fromDebian(work) ?? (await download(RELEASE_URL, work)));
  unpack(archive, [RELEASE_SHA256, DEBIAN_SHA256], join(folder, 'source'));
  rmSync(work, { recursive: true, force: true });
}

await main(async () => {
  process.stdout.write(realpathSync(join(await cached(`sdl-${VERSION}`, fetchSource), 'source')));
});
