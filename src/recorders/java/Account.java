package fillscope;

import java.util.ArrayList;
import java.util.List;

/** Shares the log out. Each function and loop has an account, and runs quietly once that is spent. */
final class Account {
    enum Role { MODULE, PLAIN, RECURSION, UNLIKELY_FILL, FILL }

    private static final int SMALL_ALLOWANCE = Math.max(Log.CAPACITY / 128, 4096);
    /** What a could-be fill may log before it must be seen to spread. */
    private static final int FILL_TRIAL = Math.max(Log.CAPACITY / 32, 1 << 18);
    /** More than any fill needs. */
    private static final int VISITS_PER_PLACE = 128;
    private static final int PLACE_BITS = 16;

    private static Account charged;
    private static int chargedUpTo;

    private final Role role;
    private final boolean isFill;
    private final int site;
    /** Of a function: its loops that could be a fill, which need its frame. */
    private final List<Account> guests = new ArrayList<>();
    private Account host;
    private int liveGuests;
    private boolean isSpent;
    private long spent;
    private long nextReview;
    /** A hash of the boxes and keys that a fill has used. */
    private boolean[] visited;
    private int places;
    private long visits;

    Account(Role role, int site) {
        this.role = role;
        this.site = site;
        isFill = role == Role.FILL || role == Role.UNLIKELY_FILL;
    }

    /** Whether what is now being logged is for recorded code, and not quiet code. */
    static boolean isOn() {
        return charged != null;
    }

    static boolean inFill() {
        return charged != null && charged.isFill;
    }

    /** How much the fill that is running may still log. */
    static long roomLeft() {
        return charged.allowance() - charged.used();
    }

    /** Charges what is logged from here on to an account, or to none. */
    static void chargeTo(Account account) {
        if (account == charged) return;
        if (charged != null) charged.spent = charged.used();
        chargedUpTo = Log.position();
        charged = account;
    }

    /** Charges for work that took time but left little in the log. */
    static void surcharge(int words) {
        if (charged != null) charged.spent += words;
    }

    static void noteVisit(int box, int key) {
        if (!inFill()) return;
        if (charged.visited == null) charged.visited = new boolean[1 << PLACE_BITS];
        int place = (box * 0x2c1b3c6d + key) * 0x9e3779b1 >>> Integer.SIZE - PLACE_BITS;
        noteRepeats(1);
        if (!charged.visited[place]) charged.places++;
        charged.visited[place] = true;
    }

    static void noteRepeats(int count) {
        // Beyond half full, the hash would undercount.
        if (inFill() && charged.places < 1 << PLACE_BITS - 1) charged.visits += count;
    }

    void admit(Account loop) {
        if (!loop.isFill || isFill) return;
        guests.add(loop);
        loop.host = this;
        liveGuests++;
    }

    /** A quick test that needs no lock: if it fails, so would {@link #under}. */
    boolean mayRecordUnder(Account outer) {
        if (isFill) return !isSpent;
        return outer == null ? liveGuests > 0 && !isSpent : outer.isFill || !isSpent;
    }

    /** The account that this one's code runs on, inside code that runs on {@code outer}. Null is quiet. */
    Account under(Account outer) {
        if (!isFill) {
            if (outer != null && outer.isFill && outer.hasRoom()) return outer;
            if ((outer == null || outer.isFill) && liveGuests == 0) return null;
        }
        return hasRoom() ? this : null;
    }

    boolean hasRoom() {
        return !isSpent && (used() < nextReview || review());
    }

    private long used() {
        return this == charged ? spent + Log.position() - chargedUpTo : spent;
    }

    /** It shrinks as others spend, so that any number of accounts fit in the log. */
    private long allowance() {
        long left = Log.CAPACITY - Log.position() + used();
        if (role == Role.MODULE) return Long.MAX_VALUE;
        if (role == Role.FILL) return left * 3 / 8;
        if (role != Role.PLAIN || liveGuests > 0) return left / 10;
        return Math.min(SMALL_ALLOWANCE, left / 16);
    }

    private boolean review() {
        long used = used();
        boolean keepsToFewPlaces = isFill && used > FILL_TRIAL && visits > (long) VISITS_PER_PLACE * places;
        nextReview = Math.min(allowance(), used + SMALL_ALLOWANCE / 8);
        if (keepsToFewPlaces || used >= nextReview) close();
        return !isSpent;
    }

    private void close() {
        if (isSpent) return;
        Log.write(Op.SKIP, site, isFill ? 1 : 0);
        isSpent = true;
        if (host != null) host.liveGuests--;
        for (Account guest : guests) guest.close();
    }
}
