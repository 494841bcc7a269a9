package fillscope;

/** Turns the program's values into one word each, and has objects described when the log lacks them. */
final class Values {
    private Values() { }

    static int code(Object value) {
        int word = Texts.code(value);
        return word != Texts.NOT_A_TEXT ? word : described(value).word;
    }

    /** The word for a value that has been put in {@code holder}. */
    static int storedCode(Object value, Entry holder) {
        int word = Texts.code(value);
        if (word != Texts.NOT_A_TEXT) return word;
        Entry entry = described(value);
        if (entry.holder == null) entry.holder = holder;
        if (!entry.isDeep) holder.markShallow();
        return entry.word;
    }

    /** An object's entry, once the log has as much of it as is needed. */
    static Entry described(Object object) {
        Entry entry = Entries.of(object);
        if (isLacking(entry)) new Walk(object, entry).run(false);
        return entry;
    }

    /** Whether the code now running needs more of an object than the log has. */
    static boolean isLacking(Entry entry) {
        if (Account.inFill()) return !entry.isDeep;
        return entry.known == Entry.Known.UNSEEN || Account.isOn() && entry.known == Entry.Known.NOTHING
                && entry.form() != Form.OPAQUE && entry.form() != Form.HEAP;
    }

    /** Follows a change that no record expresses. */
    static void describeAgain(Object object, Entry entry) {
        if (!Account.inFill()) entry.markShallow();
        new Walk(object, entry).run(true);
    }

    /** Declares an object's contents unknown, until recorded code next uses it. */
    static void forget(Entry entry) {
        if (!entry.hasContents()) return;
        entry.markShallow();
        log(entry, new int[] {entry.word, entry.layout.className, Math.max(entry.length, 1)}, Entry.Known.NOTHING);
    }

    static void log(Entry entry, int[] words, Entry.Known known) {
        final int spareCredit = 4;
        Log.writeWords(Op.OBJECT, entry.layout.form.kind, words);
        if (entry.known != Entry.Known.UNSEEN) Account.noteRepeats(words.length >> 2);
        entry.known = known;
        entry.length = words[2];
        entry.credit = words.length + spareCredit;
        if (known != Entry.Known.ALL) entry.keys = null;
    }
}
