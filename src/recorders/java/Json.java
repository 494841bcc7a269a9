package fillscope;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the JSON that fillscope writes, which is always well formed, and writes replies. */
final class Json {
    private static final int DEEPEST = 32;

    private final String text;
    private int at;

    private Json(String text) {
        this.text = text;
    }

    /** Objects are maps, arrays are lists, and a number is a Long or a Double. */
    static Map<?, ?> read(String text) {
        return (Map<?, ?>) new Json(text).value();
    }

    /** Throws IllegalArgumentException for what JSON cannot hold. */
    static String write(Object value) {
        StringBuilder out = new StringBuilder();
        write(value, out, 0);
        return out.toString();
    }

    private char peek() {
        while (text.charAt(at) <= ' ' || text.charAt(at) == ',' || text.charAt(at) == ':') at++;
        return text.charAt(at);
    }

    private Object value() {
        char first = peek();
        if (first == '"') return string();
        if (first != '[' && first != '{') return word();
        at++;
        Object container = first == '[' ? items() : members();
        at++;
        return container;
    }

    private List<Object> items() {
        List<Object> items = new ArrayList<>();
        while (peek() != ']') items.add(value());
        return items;
    }

    private Map<Object, Object> members() {
        Map<Object, Object> members = new LinkedHashMap<>();
        while (peek() != '}') members.put(string(), value());
        return members;
    }

    private Object word() {
        int start = at;
        while (",]} \r\n".indexOf(text.charAt(at)) < 0) at++;
        String word = text.substring(start, at);
        if (word.equals("null")) return null;
        if (word.equals("true") || word.equals("false")) return Boolean.valueOf(word);
        try {
            return Long.valueOf(word);
        } catch (NumberFormatException notWhole) {
            return Double.valueOf(word);
        }
    }

    private String string() {
        StringBuilder out = new StringBuilder();
        for (at++; text.charAt(at) != '"'; at++) {
            if (text.charAt(at) != '\\') {
                out.append(text.charAt(at));
            } else if (text.charAt(++at) == 'u') {
                out.append((char) Integer.parseInt(text, at + 1, at + 5, 16));
                at += 4;
            } else {
                out.append("\b\f\n\r\t\"\\/".charAt("bfnrt\"\\/".indexOf(text.charAt(at))));
            }
        }
        at++;
        return out.toString();
    }

    private static void write(Object value, StringBuilder out, int depth) {
        if (depth > DEEPEST) throw new IllegalArgumentException("it holds itself");
        if (value instanceof CharSequence || value instanceof Character) {
            quote(value.toString(), out);
        } else if (value == null || value instanceof Boolean
                || value instanceof Number number && Double.isFinite(number.doubleValue())) {
            out.append(value);
        } else if (value instanceof Map<?, ?> map) {
            String separator = "";
            out.append('{');
            for (Map.Entry<?, ?> member : map.entrySet()) {
                quote(String.valueOf(member.getKey()), out.append(separator));
                write(member.getValue(), out.append(':'), depth + 1);
                separator = ",";
            }
            out.append('}');
        } else {
            String separator = "";
            out.append('[');
            for (Object item : itemsOf(value)) {
                write(item, out.append(separator), depth + 1);
                separator = ",";
            }
            out.append(']');
        }
    }

    private static Collection<?> itemsOf(Object value) {
        if (value instanceof Collection<?> collection) return collection;
        if (!value.getClass().isArray()) throw new IllegalArgumentException("it is no list");
        Object[] items = new Object[Array.getLength(value)];
        for (int index = 0; index < items.length; index++) items[index] = Array.get(value, index);
        return Arrays.asList(items);
    }

    private static void quote(String string, StringBuilder out) {
        out.append('"');
        for (char each : string.toCharArray()) {
            if (each == '"' || each == '\\') out.append('\\').append(each);
            else if (each == '\n') out.append("\\n");
            else if (each < ' ') out.append(String.format("\\u%04x", (int) each));
            else out.append(each);
        }
        out.append('"');
    }
}
