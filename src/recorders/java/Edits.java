package fillscope;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/** Changes to a text that keep its lines. Of two wrappings of the same range, the earlier is the outer. */
final class Edits {
    private final List<Insertion> insertions = new ArrayList<>();
    private final BitSet erased = new BitSet();

    /** Closings have negative ranks, so that at one place they come first, and in reverse. */
    private record Insertion(int at, int rank, String text) implements Comparable<Insertion> {
        @Override
        public int compareTo(Insertion other) {
            return at != other.at ? Integer.compare(at, other.at) : Integer.compare(rank, other.rank);
        }
    }

    boolean isEmpty() {
        return insertions.isEmpty();
    }

    void insert(int at, String text) {
        insertions.add(new Insertion(at, insertions.size() + 1, text));
    }

    void wrap(int start, int end, String before, String after) {
        insert(start, start == end ? before + after : before);
        if (start != end) insertions.add(new Insertion(end, -insertions.size(), after));
    }

    void replace(int start, int end, String text) {
        insert(start, text);
        erased.set(start, end);
    }

    String applyTo(String text) {
        Collections.sort(insertions);
        StringBuilder out = new StringBuilder();
        int next = 0;
        for (int at = 0; at <= text.length(); at++) {
            while (next < insertions.size() && insertions.get(next).at == at) out.append(insertions.get(next++).text);
            if (at < text.length() && (!erased.get(at) || text.charAt(at) == '\n')) out.append(text.charAt(at));
        }
        return out.toString();
    }
}
