//! The endgame tables on disk: one checksummed file a layer, in a folder of bounded size.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use super::build::Progress;
use super::tables::{Endgame, Layer};
use crate::engine::config::EngineConfig;
use crate::engine::kalah::board::Variant;

/// Starts every file. The last byte is the format's version.
const MAGIC: [u8; 8] = *b"MANCALA\x01";
const HEADER_BYTES: usize = 22;
const PREFIX: &str = "endgame-";
const TABLE: &str = "table";
const PARTIAL: &str = "partial";
/// A partial file this old belongs to a process that died.
const ABANDONED: Duration = Duration::from_secs(600);

pub struct Cache {
    folder: PathBuf,
    limit: u64,
}

impl Cache {
    pub fn new(config: &EngineConfig) -> Cache {
        Cache { folder: config.cache_dir.clone(), limit: config.cache_bytes() }
    }

    /// A cache that holds nothing.
    pub fn none() -> Cache {
        Cache { folder: PathBuf::new(), limit: 0 }
    }

    fn path(&self, variant: Variant, stones: u8) -> PathBuf {
        let turns = if variant.extra_turn { "extra" } else { "plain" };
        let (width, capture) = (variant.width, variant.capture.name());
        self.folder.join(format!("{PREFIX}{width}-{turns}-{capture}-{stones:02}.{TABLE}"))
    }

    /// Adds the next layer if the folder has a sound copy of it.
    pub fn load_next(&self, endgame: &mut Endgame) -> bool {
        let (variant, stones) = (endgame.variant, endgame.stones() + 1);
        if self.limit == 0 {
            return false;
        }
        let path = self.path(variant, stones);
        match read_layer(&path, variant, stones) {
            Ok(layer) => endgame.layers.push(Arc::new(layer)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => tracing::warn!(path = %path.display(), %error, "ignoring a table"),
        }
        endgame.stones() == stones
    }

    /// Adds the next layer from the folder, or else builds it and tries to save it there.
    pub fn grow(
        &self,
        endgame: &mut Endgame,
        threads: usize,
        progress: Progress,
    ) -> io::Result<()> {
        if !self.load_next(endgame) {
            endgame.build_next(threads, progress)?;
            if let Err(error) = self.save_last(endgame) {
                tracing::warn!(folder = %self.folder.display(), %error, "could not save a table");
            }
        }
        Ok(())
    }

    /// Writes the largest layer. Nobody sees the file before it is whole, and one that a power cut
    /// spoils fails its checksum, so there is no need to wait for the disk.
    pub fn save_last(&self, endgame: &Endgame) -> io::Result<()> {
        let Some(layer) = endgame.layers.last().filter(|_| self.limit > 0) else { return Ok(()) };
        let (variant, stones) = (endgame.variant, endgame.stones());
        let path = self.path(variant, stones);
        let bytes = layer.values.len() as u64;
        fs::create_dir_all(&self.folder)?;
        self.make_room(bytes + HEADER_BYTES as u64)?;
        let mut checksum = crc32fast::Hasher::new();
        checksum.update(&layer.values);
        let partial = path.with_extension(format!("{:x}.{PARTIAL}", fastrand::u64(..)));
        let written = File::create_new(&partial).and_then(|mut file| {
            file.write_all(&header(variant.id(), stones, bytes, checksum))?;
            file.write_all(&layer.values)?;
            fs::rename(&partial, &path)
        });
        written.inspect_err(|_| drop(fs::remove_file(&partial)))
    }

    /// Deletes abandoned files, then the tables that have gone unused the longest.
    fn make_room(&self, bytes: u64) -> io::Result<()> {
        let room = self.limit.checked_sub(bytes).ok_or(io::ErrorKind::QuotaExceeded)?;
        let mut files = self.files();
        // A layer is of no use without the smaller ones, so those are spared the longest.
        files.sort_by_key(|file| (file.bytes < self.limit / 1000, file.used));
        let mut total: u64 = files.iter().map(|file| file.bytes).sum();
        for file in files {
            let abandoned = file.used.elapsed().is_ok_and(|age| age > ABANDONED);
            let unwanted = if file.whole { total > room } else { abandoned };
            if unwanted && fs::remove_file(&file.path).is_ok() {
                total -= file.bytes;
            }
        }
        if total > room { Err(io::ErrorKind::QuotaExceeded.into()) } else { Ok(()) }
    }

    /// The folder's table files. Whatever else it holds is left alone.
    fn files(&self) -> Vec<CachedFile> {
        let describe = |entry: fs::DirEntry| {
            let path = entry.path();
            let ending = path.extension()?;
            let whole = ending == TABLE;
            let ours =
                entry.file_name().to_str()?.starts_with(PREFIX) && (whole || ending == PARTIAL);
            let metadata = entry.metadata().ok().filter(|_| ours)?;
            Some(CachedFile { path, whole, bytes: metadata.len(), used: metadata.modified().ok()? })
        };
        fs::read_dir(&self.folder).into_iter().flatten().flatten().filter_map(describe).collect()
    }

    fn try_writing(&self) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let path = self.folder.join(format!("{PREFIX}{:x}.{PARTIAL}", fastrand::u64(..)));
        let written = fs::write(&path, MAGIC);
        written.and(fs::remove_file(&path))
    }
}

struct CachedFile {
    path: PathBuf,
    whole: bool,
    bytes: u64,
    used: SystemTime,
}

/// `values` has summed the file's body.
fn header(variant: u8, stones: u8, bytes: u64, mut values: crc32fast::Hasher) -> Vec<u8> {
    values.update(&[variant, stones]);
    let checksum = values.finalize();
    [&MAGIC[..], &[variant, stones], &bytes.to_le_bytes(), &checksum.to_le_bytes()].concat()
}

/// Reads a copy rather than mapping the file, so that later damage cannot reach a proof.
fn read_layer(path: &Path, variant: Variant, stones: u8) -> io::Result<Layer> {
    let mut file = File::open(path)?;
    let mut layer = Layer::zeroed(variant, stones)?;
    let mut found = [0; HEADER_BYTES];
    file.read_exact(&mut found)?;
    let mut checksum = crc32fast::Hasher::new();
    // Each piece is summed while the processor's cache still holds it.
    for piece in layer.values.chunks_mut(1 << 18) {
        file.read_exact(piece)?;
        checksum.update(piece);
    }
    let wanted = header(variant.id(), stones, layer.values.len() as u64, checksum);
    if found[..] != wanted || file.read(&mut [0])? > 0 {
        return Err(io::Error::new(io::ErrorKind::InvalidData, "damaged, or of another version"));
    }
    // The time only ranks files for deletion, so a read-only folder may refuse it.
    let _ = file.set_modified(SystemTime::now());
    Ok(layer)
}

/// Checks a file against its own header, in constant memory.
fn is_sound(path: &Path) -> io::Result<bool> {
    let mut file = File::open(path)?;
    let mut found = [0; HEADER_BYTES];
    file.read_exact(&mut found)?;
    let (mut checksum, mut bytes, mut piece) = (crc32fast::Hasher::new(), 0, vec![0; 1 << 16]);
    while let read @ 1.. = file.read(&mut piece)? {
        checksum.update(&piece[..read]);
        bytes += read as u64;
    }
    let (variant, stones) = (found[MAGIC.len()], found[MAGIC.len() + 1]);
    Ok(found[..] == header(variant, stones, bytes, checksum))
}

/// The state of the cache folder.
#[derive(Debug)]
pub struct CacheReport {
    pub writable: io::Result<()>,
    /// How many table files pass their checksum.
    pub sound: usize,
    pub damaged: Vec<PathBuf>,
    pub bytes: u64,
}

/// Tries to write to the cache folder, and verifies every table in it.
pub fn check_cache(config: &EngineConfig) -> CacheReport {
    let cache = Cache::new(config);
    let writable = cache.try_writing();
    let files = cache.files();
    let bytes = files.iter().map(|file| file.bytes).sum();
    let tables = files.into_iter().filter(|file| file.whole).map(|file| file.path);
    let (sound, mut damaged): (Vec<_>, Vec<_>) =
        tables.partition(|path| is_sound(path).unwrap_or(false));
    damaged.sort();
    CacheReport { writable, sound: sound.len(), damaged, bytes }
}
