package fillscope;

/** A function's body or a loop: the code that one account pays for. */
final class Region {
    final Routine routine;
    /** The region around a loop, or null. */
    final Region outer;
    final Account account;
    /** Its place in a frame's set of regions, or 0 if there is none left. */
    final long bit;
    int firstLine;
    int lastLine;
    /** Of a loop: how often it came round while it was recorded, and since it last began while it was not. */
    long recordedTurns;
    long quietTurns;
    /** Whether a loop could make its own worklist grow without end. */
    boolean couldRunAway;

    Region(Routine routine, Region outer, Account account) {
        this.routine = routine;
        this.outer = outer;
        this.account = account;
        bit = routine.regionCount < Long.SIZE ? 1L << routine.regionCount++ : 0;
    }

    /** The account that this runs on, in a call made by code that runs on {@code callers}. */
    Account accountUnder(Account callers) {
        return account.under(outer == null ? callers : outer.accountUnder(callers));
    }
}
