package fillscope;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** What fillscope asks of the recorder, with the numbers of the log's layout. */
final class Request {
    private static Map<?, ?> fields;

    private Request() { }

    static void read(Path folder) throws IOException {
        fields = Json.read(Files.readString(folder.resolve("request.json")));
    }

    static String text(String key) {
        return (String) fields.get(key);
    }

    static long number(String key) {
        return (Long) fields.get(key);
    }

    static boolean flag(String key) {
        return Boolean.TRUE.equals(fields.get(key));
    }

    static List<?> list(String key) {
        return fields.get(key) instanceof List<?> list ? list : List.of();
    }

    /** The number that one of the layout's tables gives to a name. */
    static int numberIn(String table, String name) {
        return ((Long) ((Map<?, ?>) fields.get(table)).get(name)).intValue();
    }
}
