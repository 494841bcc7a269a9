package fillscope;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;

/** The words for values that are not objects. Nothing here may run the program's own code. */
final class Texts {
    /** Text 0. */
    static final int MISSING = 3;
    /** What {@link #code} gives for an object, which no value has as its word. */
    static final int NOT_A_TEXT = 0;
    /** What a void method returns. */
    static final Object NOTHING = new Object();

    private static final int INTEGER_TAG = 1;
    private static final int TEXT_TAG = 3;
    private static final int INTEGER_LIMIT = 1 << 29;
    /** A string may be a row of the widest board or, in a fill, all of a board. */
    private static final int LONGEST_ROW = 5000;
    private static final int LONGEST_BOARD = 1 << 20;
    private static final int LONGEST_SHOWN = 256;
    private static final int MOST_BITS_SHOWN = 1024;

    private static final Map<String, Integer> STRINGS = new HashMap<>();
    private static final Map<String, Integer> BARE_WORDS = new HashMap<>();
    private static final int[] CHARACTERS = new int[Character.MAX_VALUE + 1];
    private static int count;
    private static String lastLongText;
    private static int lastLongWord;
    private static boolean lastLongIsWhole;

    private Texts() { }

    /** For a number that is known to be small. */
    static int integer(int value) {
        return value << 2 | INTEGER_TAG;
    }

    static int number(long value) {
        return value > -INTEGER_LIMIT && value < INTEGER_LIMIT ? integer((int) value) : word(Long.toString(value));
    }

    /** The same word for equal strings, however long. */
    static int string(String text) {
        return intern(text, STRINGS);
    }

    static int optional(String text) {
        return text.isEmpty() ? MISSING : string(text);
    }

    private static int word(String text) {
        return intern(text, BARE_WORDS);
    }

    static int code(Object value) {
        if (value instanceof Integer whole) return number(whole);
        if (value instanceof Character letter) return character(letter);
        if (value instanceof Boolean || value == null) return word(String.valueOf(value));
        if (value instanceof String text) return text.length() > LONGEST_ROW ? longString(text) : string(text);
        if (value instanceof Number number) return otherNumber(number);
        if (value instanceof Enum<?> constant) return word(constant.name());
        // By name, so that AWT is not loaded for it.
        if (value.getClass().getName().equals("java.awt.Color")) return word(String.format("#%08X", value.hashCode()));
        return value == NOTHING ? MISSING : NOT_A_TEXT;
    }

    private static int otherNumber(Number value) {
        if (value instanceof Long || value instanceof Short || value instanceof Byte) return number(value.longValue());
        if (value instanceof Double || value instanceof Float) return word(value.toString());
        boolean isShort = value.getClass() == BigInteger.class && ((BigInteger) value).bitLength() <= MOST_BITS_SHOWN
                || value.getClass() == BigDecimal.class
                && ((BigDecimal) value).unscaledValue().bitLength() <= MOST_BITS_SHOWN;
        return isShort ? word(value.toString()) : NOT_A_TEXT;
    }

    private static int character(char letter) {
        if (CHARACTERS[letter] != 0) return CHARACTERS[letter];
        int escape = "\n\r\t'\\".indexOf(letter);
        if (escape >= 0) CHARACTERS[letter] = word("'\\" + "nrt'\\".charAt(escape) + "'");
        else if (letter < ' ' || Character.isSurrogate(letter)) CHARACTERS[letter] = integer(letter);
        else CHARACTERS[letter] = word("'" + letter + "'");
        return CHARACTERS[letter];
    }

    /** Long strings are not kept, since a program may make a new one at each turn. */
    private static int longString(String text) {
        if (text.equals(lastLongText) && (lastLongIsWhole || !Account.inFill())) return lastLongWord;
        Account.surcharge(text.length() >> 6);
        lastLongText = text;
        lastLongIsWhole = Account.inFill();
        lastLongWord = declare(text, lastLongIsWhole ? LONGEST_BOARD : LONGEST_SHOWN, false);
        return lastLongWord;
    }

    private static int intern(String text, Map<String, Integer> known) {
        Integer word = known.get(text);
        if (word != null) return word;
        if (text.length() > LONGEST_ROW) Account.surcharge(text.length() >> 2);
        int declared = declare(text, LONGEST_ROW, known == BARE_WORDS);
        known.put(text, declared);
        return declared;
    }

    private static int declare(String text, int longest, boolean isBare) {
        Log.writeText(Op.TEXT, isBare ? 1 : 0, count + 1, text.substring(0, Math.min(text.length(), longest)));
        return ++count << 2 | TEXT_TAG;
    }
}
