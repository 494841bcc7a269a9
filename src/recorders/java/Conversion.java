package fillscope;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Stack;

/** Makes a value of a parameter's declared type from JSON. */
final class Conversion {
    private static final int LONGEST_QUOTED = 40;

    private Conversion() { }

    static Object of(Object json, Type type) throws BadCall {
        Class<?> raw = rawOf(type);
        Object value = null;
        if (json instanceof Number number) value = ofNumber(number, raw);
        else if (json instanceof String text) value = ofText(text, type, raw);
        else if (json instanceof List<?> items) value = ofList(items, type, raw);
        else if (json instanceof Map<?, ?> members) value = ofMap(members, type, raw);
        else if (json instanceof Boolean && (raw == boolean.class || raw.isInstance(json))) value = json;
        if (value != null || json == null && !raw.isPrimitive()) return value;
        String given = Json.write(json);
        throw new BadCall((given.length() > LONGEST_QUOTED ? given.substring(0, LONGEST_QUOTED) + "..." : given)
                + " is no " + nameOf(type));
    }

    static String nameOf(Type type) {
        return type.getTypeName().replaceAll("\\w+[.$]", "");
    }

    private static Class<?> rawOf(Type type) {
        if (type instanceof Class<?> plain) return plain;
        if (type instanceof ParameterizedType generic) return rawOf(generic.getRawType());
        if (type instanceof GenericArrayType array) return rawOf(array.getGenericComponentType()).arrayType();
        return type instanceof WildcardType wildcard ? rawOf(wildcard.getUpperBounds()[0]) : Object.class;
    }

    private static Type argumentOf(Type type, int position) {
        return type instanceof ParameterizedType generic ? generic.getActualTypeArguments()[position] : Object.class;
    }

    private static Object ofNumber(Number number, Class<?> raw) {
        if (raw == double.class || raw == Double.class) return number.doubleValue();
        if (raw == float.class || raw == Float.class) return number.floatValue();
        if (!(number instanceof Long)) return raw.isInstance(number) ? number : null;
        long whole = number.longValue();
        if (whole == (int) whole && (raw == int.class || raw.isAssignableFrom(Integer.class))) return (int) whole;
        if (raw == long.class || raw.isInstance(number)) return whole;
        if (whole == (short) whole && (raw == short.class || raw == Short.class)) return (short) whole;
        if (whole == (byte) whole && (raw == byte.class || raw == Byte.class)) return (byte) whole;
        // Boards are often written as 0 and 1, whatever their cells are.
        if ((whole == 0 || whole == 1) && (raw == boolean.class || raw == Boolean.class)) return whole == 1;
        boolean isDigit = whole >= 0 && whole <= 9 && (raw == char.class || raw == Character.class);
        return isDigit ? (Object) (char) ('0' + whole) : null;
    }

    private static Object ofText(String text, Type type, Class<?> raw) throws BadCall {
        if (raw.isInstance(text)) return text.intern();
        if (raw == StringBuilder.class) return new StringBuilder(text);
        if (raw == char.class || raw == Character.class) return text.length() == 1 ? (Object) text.charAt(0) : null;
        if (raw.isEnum()) {
            for (Object constant : raw.getEnumConstants()) {
                if (((Enum<?>) constant).name().equals(text)) return constant;
            }
        }
        boolean holdsLetters = raw == char[].class || argumentOf(type, 0) == Character.class;
        return holdsLetters ? ofList(text.isEmpty() ? List.of() : List.of(text.split("")), type, raw) : null;
    }

    private static Object ofList(List<?> items, Type type, Class<?> raw) throws BadCall {
        if (raw.isArray()) {
            Type item = type instanceof GenericArrayType array ? array.getGenericComponentType() : raw.componentType();
            Object array = Array.newInstance(raw.componentType(), items.size());
            for (int index = 0; index < items.size(); index++) Array.set(array, index, of(items.get(index), item));
            return array;
        }
        Collection<Object> made;
        if (raw.isAssignableFrom(ArrayList.class)) made = new ArrayList<>();
        else if (raw.isAssignableFrom(LinkedList.class)) made = new LinkedList<>();
        else if (raw.isAssignableFrom(Stack.class)) made = new Stack<>();
        else if (raw.isAssignableFrom(LinkedHashSet.class)) made = new LinkedHashSet<>();
        else return null;
        for (Object item : items) made.add(of(item, argumentOf(type, 0)));
        return made;
    }

    private static Object ofMap(Map<?, ?> members, Type type, Class<?> raw) throws BadCall {
        if (!raw.isAssignableFrom(LinkedHashMap.class)) return null;
        Map<Object, Object> made = new LinkedHashMap<>();
        for (Map.Entry<?, ?> member : members.entrySet()) {
            made.put(of(member.getKey(), argumentOf(type, 0)), of(member.getValue(), argumentOf(type, 1)));
        }
        return made;
    }
}
