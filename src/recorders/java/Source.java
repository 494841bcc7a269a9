package fillscope;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.SimpleJavaFileObject;

/** One of the program's files, with the text that is to be compiled. That has the same lines as the user's. */
final class Source extends SimpleJavaFileObject {
    final Path path;
    /** As the user wrote it, but with LF alone. */
    final String written;
    final String text;

    private Source(Path path, String written, String text) {
        super(path.toUri(), Kind.SOURCE);
        this.path = path;
        this.written = written;
        this.text = text;
    }

    static Source of(Path path, String text) {
        String plain = (text.startsWith("\uFEFF") ? text.substring(1) : text).replace("\r\n", "\n").replace('\r', '\n');
        return new Source(path.toAbsolutePath(), plain, plain);
    }

    static Source read(Path path) throws IOException {
        byte[] bytes = Files.readAllBytes(path);
        try {
            return of(path, StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
        } catch (CharacterCodingException notUtf8) {
            return of(path, new String(bytes, StandardCharsets.ISO_8859_1));
        }
    }

    Source edited(Edits edits) {
        return new Source(path, written, edits.applyTo(text));
    }

    String fileName() {
        return path.getFileName().toString();
    }

    @Override
    public CharSequence getCharContent(boolean ignoresEncodingErrors) {
        return text;
    }

    /** A judge takes a public class Main in a file of any name. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        return !simpleName.endsWith("-info");
    }
}
