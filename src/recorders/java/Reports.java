package fillscope;

import java.lang.reflect.Field;
import java.util.Stack;

/** Logs what an operation did, once it has ended. */
final class Reports {
    private Reports() { }

    static void report(Operation operation) {
        Effect effect = operation.site.effect;
        Object box = operation.box;
        if (effect.givesView()) {
            Boxes.viewed(box, operation.result, effect);
        } else if (effect.onlyReads()) {
            if (Account.isOn()) read(operation);
        } else {
            Entry entry = effect == Effect.CHANGE ? null : Boxes.changing(operation.site, box);
            if (effect == Effect.CHANGE || entry != null && !followChange(operation, entry)) {
                Boxes.changed(operation.site, box);
            }
        }
    }

    /** An index out of range is logged as a read that found nothing. A bulk change may have been made in part. */
    static void reportFailure(Operation operation) {
        Object box = operation.box;
        switch (operation.site.effect) {
            case READ_AT, STORE_AT -> {
                if (!Account.isOn() || operation.indexCount == 0) return;
                Entry entry = Boxes.meet(box);
                if (entry == null ? !(box instanceof String) : entry.form() == Form.BITS) return;
                int size = box instanceof String text ? text.length() : entry.form().sizeOf(box);
                if (operation.index < 0 || operation.index >= size) {
                    Subscripts.logRead(operation.site.id, box, operation.index);
                }
            }
            case CHANGE, ADD_ALL -> Boxes.changed(operation.site, box);
            default -> { }
        }
    }

    private static void read(Operation operation) {
        int site = operation.site.id;
        Object box = operation.box;
        if (operation.site.effect == Effect.READ_AT) {
            Subscripts.logRead(site, box, operation.index);
            return;
        }
        Entry entry = Boxes.meet(box);
        if (entry == null) return;
        Object result = operation.result;
        switch (operation.site.effect) {
            case SEARCH -> KeyedReports.searched(operation, entry, (Boolean) result);
            case LOCATE -> KeyedReports.searched(operation, entry, (Integer) result >= 0);
            case LOOK_UP -> KeyedReports.lookedUp(operation, entry);
            default -> {
                if (entry.form() != Form.LIST && entry.form() != Form.HEAP) return;
                int size = entry.form().sizeOf(box);
                boolean isLast = operation.site.effect == Effect.PEEK_LAST
                        || operation.site.effect == Effect.PEEK && box instanceof Stack;
                if (size == 0) return;
                Boxes.noteRead(Op.GET, site, entry, Texts.integer(isLast ? size - 1 : 0), Values.code(result));
            }
        }
    }

    /** Returns false if no record expresses the change. */
    private static boolean followChange(Operation operation, Entry entry) {
        return switch (entry.form()) {
            case RECORD -> operation.site.effect == Effect.STORE_FIELD && storedField(operation, entry);
            case SET, BITS, MAP -> KeyedReports.changed(operation, entry);
            case HEAP -> ListReports.changedHeap(operation, entry);
            default -> ListReports.changed(operation, entry);
        };
    }

    private static boolean storedField(Operation operation, Entry entry) {
        Site site = operation.site;
        Field[] fields = entry.layout.fields;
        for (int index = 0; index < fields.length; index++) {
            Field field = fields[index];
            if (!field.getName().equals(site.fieldName)) continue;
            // A subclass's field may hide the one that was assigned.
            if (!field.getDeclaringClass().getName().equals(site.fieldOwner)) break;
            if (entry.isCopied && entry.layout.identifies[index]) Members.outdate(entry);
            int value = Values.storedCode(Layout.read(field, operation.box), entry);
            Boxes.note(Op.SET, site.id, entry.word, entry.layout.fieldNames[index], value);
        }
        return true;
    }
}
