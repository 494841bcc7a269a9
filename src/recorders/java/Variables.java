package fillscope;

import java.util.ArrayList;
import java.util.List;

/**
 * Hooks for local and static variables. One that quiet code assigns is declared unknown, and is logged again when
 * recording goes on. They return a number so that they fit in an expression.
 */
public final class Variables {
    private static final List<Shadow> STALE_GLOBALS = new ArrayList<>();

    private Variables() { }

    public static int assign(Frame frame, int site, int value) {
        Shadow shadow = shadowOf(frame, Site.of(site));
        if (shadow == null) return 0;
        shadow.number = value;
        return note(frame, site, shadow, Shadow.NUMBER);
    }

    public static int assign(Frame frame, int site, char value) {
        return assign(frame, site, Character.valueOf(value));
    }

    public static int assign(Frame frame, int site, Object value) {
        Shadow shadow = shadowOf(frame, Site.of(site));
        return shadow == null ? 0 : note(frame, site, shadow, value);
    }

    /** A new variable has taken the name, and has no value yet. */
    public static void unbind(Frame frame, int site) {
        if (frame.account == null) return;
        synchronized (Log.LOCK) {
            frame.speak();
            Log.write(Op.UNBIND, site);
        }
    }

    private static Shadow shadowOf(Frame frame, Site site) {
        if (site.global != null) return site.global;
        return frame.isLogged ? frame.shadow(site.slot) : null;
    }

    private static int note(Frame frame, int site, Shadow shadow, Object value) {
        if (shadow.value != value) shadow.value = value;
        if (frame.account != null || shadow.staleAt == null) log(frame, Site.of(site), shadow);
        return 0;
    }

    private static void log(Frame frame, Site site, Shadow shadow) {
        synchronized (Log.LOCK) {
            if (frame.account != null) shadow.staleAt = null;
            frame.speak();
            if (frame.account != null) {
                logValue(site, shadow);
                return;
            }
            Log.write(Op.UNBIND, site.id);
            shadow.staleAt = site;
            if (site.global != null) STALE_GLOBALS.add(shadow);
            else frame.hasStaleVariables = true;
        }
    }

    private static void logValue(Site site, Shadow shadow) {
        int word = shadow.value == Shadow.NUMBER ? Texts.number(shadow.number) : Values.code(shadow.value);
        Log.write(Op.ASSIGN, site.id, word);
        shadow.staleAt = null;
    }

    /** Logs what quiet code has assigned. */
    static void catchUp(Frame frame) {
        if (!STALE_GLOBALS.isEmpty()) {
            STALE_GLOBALS.forEach(Variables::refresh);
            STALE_GLOBALS.clear();
        }
        if (!frame.hasStaleVariables) return;
        frame.hasStaleVariables = false;
        for (Shadow shadow : frame.shadows) refresh(shadow);
    }

    private static void refresh(Shadow shadow) {
        if (shadow != null && shadow.staleAt != null) logValue(shadow.staleAt, shadow);
    }
}
