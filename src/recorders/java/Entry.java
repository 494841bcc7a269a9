package fillscope;

import java.lang.ref.WeakReference;
import java.util.Set;

/** What the recorder remembers of an object, which it does not keep alive. */
final class Entry extends WeakReference<Object> {
    /** How much of an object's present contents the log holds. */
    enum Known { UNSEEN, NOTHING, START, ALL }

    final int hash;
    final Layout layout;
    /** The next in its bucket. */
    Entry next;
    /** 0 until the log names it. */
    int word;
    Known known = Known.UNSEEN;
    /** Whether all that it holds is known too. */
    boolean isDeep;
    /** As the log has it. */
    int length;
    /** How many changes by quiet code are cheaper to log than describing it again. */
    int credit;
    int lastWalk;
    Entry holder;
    /** Of a set or map that is known whole: the words of its keys. */
    Set<Integer> keys;
    /** Whether a set or map shows a copy of it, which a change would put out of date. */
    boolean isCopied;
    /** Whether it may change unseen, though its class is followed. */
    boolean isUntrusted;
    /** Of a view or an iterator: the box that it shows, and how it was made. */
    Entry backing;
    Effect viewKind;

    Entry(Object object, int hash) {
        super(object);
        this.hash = hash;
        layout = Layout.of(object.getClass());
    }

    Form form() {
        return isUntrusted ? Form.OPAQUE : layout.form;
    }

    boolean hasContents() {
        return known == Known.START || known == Known.ALL;
    }

    /** Notes that it, and so whatever holds it, may hold something that the log lacks. */
    void markShallow() {
        isDeep = false;
        for (Entry each = holder; each != null && each.isDeep; each = each.holder) each.isDeep = false;
    }
}
