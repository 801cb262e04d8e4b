package partex.keys;

import java.util.Arrays;
import java.util.concurrent.locks.ReentrantLock;
import partex.job.key.KeyType;

/**
 * Part of a {@link KeyCounter}: an open-addressing index over an arena of entries. An entry is a head (tag and key
 * length), records, bytes and the key's words. A batch holds the same entries, each after its hash.
 */
final class Shard {
    static final int RECORDS = 1;
    static final int BYTES = 2;
    static final int KEY = 3;

    /** Smaller arenas stay in the processor's cache. */
    private static final int PREFETCH_WORDS = 1 << 12;
    /** A key's share of the index, on average. */
    private static final int INDEX_BYTES = 16;

    private final ReentrantLock lock = new ReentrantLock();
    private final Overflow overflow;
    /** 32 bits of hash, and the entry's place in the arena; 0 is free, so the arena starts at 1. */
    private long[] index = new long[64];

    private long[] arena = new long[128];
    private int used = 1;
    private int count;
    private boolean full;

    @SuppressWarnings("UnusedVariable") // written so that the compiler keeps the prefetching reads
    private long prefetched;

    Shard(Overflow overflow) {
        this.overflow = overflow;
    }

    static long head(int tag, int length) {
        return (long) tag << 32 | length;
    }

    private static int sizeOf(long head) {
        return KEY + (((int) head + 7) >>> 3);
    }

    private static int indexHash(long hash) {
        return (int) (hash >>> 24);
    }

    /** Counts a batch. Returns false, having done nothing, if the shard is busy and the caller need not wait. */
    boolean add(long[] batch, int length, boolean wait) {
        if (wait) {
            lock.lock();
        } else if (!lock.tryLock()) {
            return false;
        }
        try {
            if (used > PREFETCH_WORDS) {
                prefetch(batch, length);
            }
            int usedBefore = used;
            int countBefore = count;
            for (int at = 0; at < length; at += 1 + sizeOf(batch[at + 1])) {
                count(indexHash(batch[at]), batch, at + 1);
            }
            if (count > countBefore) { // once full, always full: a key is either counted exactly or not at all
                full = !overflow.spend(
                        (long) Long.BYTES * (used - usedBefore) + (long) INDEX_BYTES * (count - countBefore));
            }
            return true;
        } finally {
            lock.unlock();
        }
    }

    /** Reads that nothing waits for, so the processor has many of them under way at once. */
    private void prefetch(long[] batch, int length) {
        long sum = 0;
        int mask = index.length - 1;
        for (int at = 0; at < length; at += 1 + sizeOf(batch[at + 1])) {
            sum += index[indexHash(batch[at]) & mask];
        }
        for (int at = 0; at < length; at += 1 + sizeOf(batch[at + 1])) {
            int entry = (int) index[indexHash(batch[at]) & mask];
            sum += arena[entry] + arena[Math.min(entry + KEY + 1, used - 1)];
        }
        prefetched = sum;
    }

    private void count(int hash, long[] batch, int from) {
        int size = sizeOf(batch[from]);
        int mask = index.length - 1;
        int slot = hash & mask;
        for (long found = index[slot]; found != 0; slot = (slot + 1) & mask, found = index[slot]) {
            int entry = (int) found;
            if ((int) (found >>> 32) == hash && isSame(entry, batch, from, size)) {
                arena[entry + RECORDS] += batch[from + RECORDS];
                arena[entry + BYTES] += batch[from + BYTES];
                return;
            }
        }
        if (full) {
            overflow.add(tagOf(batch, from), keyOf(batch, from), batch[from + RECORDS], batch[from + BYTES]);
        } else {
            insert(slot, hash, batch, from, size);
        }
    }

    private boolean isSame(int entry, long[] batch, int from, int size) {
        if (arena[entry] != batch[from]) {
            return false;
        }
        long difference = 0;
        for (int word = KEY; word < size; word++) {
            difference |= arena[entry + word] ^ batch[from + word];
        }
        return difference == 0;
    }

    private void insert(int slot, int hash, long[] batch, int from, int size) {
        if (used + size > arena.length) {
            arena = Arrays.copyOf(arena, used + size + (used < 1 << 16 ? used : used / 4));
        }
        System.arraycopy(batch, from, arena, used, size);
        index[slot] = (long) hash << 32 | used;
        used += size;
        if (++count > index.length / 8 * 5) {
            growIndex();
        }
    }

    private void growIndex() {
        long[] old = index;
        index = new long[2 * old.length];
        for (long entry : old) {
            if (entry != 0) {
                int slot = (int) (entry >>> 32) & (index.length - 1);
                while (index[slot] != 0) {
                    slot = (slot + 1) & (index.length - 1);
                }
                index[slot] = entry;
            }
        }
    }

    private static int tagOf(long[] entries, int entry) {
        return (int) (entries[entry] >>> 32);
    }

    private static byte[] keyOf(long[] entries, int entry) {
        byte[] key = new byte[8 * (sizeOf(entries[entry]) - KEY)];
        for (int at = 0; at < key.length; at += Long.BYTES) {
            KeyCounter.WORDS.set(key, at, entries[entry + KEY + at / Long.BYTES]);
        }
        return Arrays.copyOf(key, (int) entries[entry]);
    }

    Columns copy(KeyType type) {
        lock.lock();
        try {
            int keyBytes = 0;
            for (int entry = 1; entry < used; entry += sizeOf(arena[entry])) {
                keyBytes += (int) arena[entry];
            }
            Columns columns = new Columns(type, count, keyBytes);
            for (int entry = 1; entry < used; entry += sizeOf(arena[entry])) {
                columns.add(tagOf(arena, entry), keyOf(arena, entry), arena[entry + RECORDS], arena[entry + BYTES]);
            }
            return columns;
        } finally {
            lock.unlock();
        }
    }

    /** Copies, and frees the shard's memory. */
    Columns drain(KeyType type) {
        index = new long[0];
        Columns columns = copy(type);
        arena = index;
        return columns;
    }
}
