package fillscope;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;

/** Rewrites subscripts and assignments. */
final class ExpressionRewriter {
    private ExpressionRewriter() { }

    static void rewrite(Place place) {
        Tree node = place.node();
        ExpressionTree target = Syntax.targetOf(node);
        if (target instanceof ArrayAccessTree item) storeItem(place, item);
        else if (target != null) storeName(place, target);
        else if (node instanceof ArrayAccessTree access && !isTarget(place)) readItem(place, access);
        else if (node instanceof MethodInvocationTree) CallRewriter.rewrite(place);
        else if (node instanceof NewClassTree made) CallRewriter.rewriteNew(place, made);
        else if (node instanceof MemberReferenceTree) ReferenceRewriter.rewrite(place);
    }

    private static boolean isTarget(Place place) {
        TreePath user = place.path().getParentPath();
        while (user.getLeaf() instanceof ParenthesizedTree) user = user.getParentPath();
        return Syntax.targetOf(user.getLeaf()) == place.node();
    }

    private static void readItem(Place place, ArrayAccessTree access) {
        Unit unit = place.unit();
        boolean isPart = access.getExpression() instanceof IdentifierTree && unit.type(access).getKind() == TypeKind.INT
                && access.getIndex().getKind() == Tree.Kind.INT_LITERAL
                && !unit.symbol(access.getExpression()).getKind().isField();
        String hook = isPart ? "Subscripts.getPart" : "Subscripts.get";
        place.enclose(place.hook(hook, place.boxSite(access.getExpression(), Effect.READ_AT)) + ",", ")");
        unit.edits.replace(unit.end(access.getExpression()), unit.start(access.getIndex()), ",");
        unit.edits.replace(unit.end(access.getIndex()), unit.end(access), "");
    }

    private static void storeItem(Place place, ArrayAccessTree item) {
        Effect effect = place.node().getKind() == Tree.Kind.ASSIGNMENT ? Effect.STORE_AT : Effect.UPDATE_AT;
        Site site = place.boxSite(item.getExpression(), effect);
        place.follow(place.hook("Operands.close", site) + ")");
        place.unit().wrap(item.getExpression(), " " + place.hook("Operands.open", site) + ",", ")");
        place.unit().wrap(item.getIndex(), place.hook("Operands.index", site) + ",", ")");
    }

    private static void storeName(Place place, ExpressionTree target) {
        Unit unit = place.unit();
        Element variable = unit.symbol(target);
        if (variable.getKind().isField() && !CallKinds.isStatic(variable)) {
            storeField(place, target, variable);
            return;
        }
        String hook = place.assignment(variable, readingOf(place, target, variable), unit.lastLine(target));
        if (!hook.isEmpty()) place.follow(hook);
    }

    /** Text that reads a local or static variable again, with no other effect. */
    private static String readingOf(Place place, ExpressionTree target, Element variable) {
        String name = variable.getSimpleName().toString();
        Element owner = variable.getEnclosingElement();
        if (target instanceof MemberSelectTree) {
            boolean isPlain = !Syntax.contains(target,
                    node -> !(node instanceof IdentifierTree || node instanceof MemberSelectTree));
            return isPlain ? target.toString() : ((TypeElement) owner).getQualifiedName() + "." + name;
        }
        // An initializer may assign a field that is declared below it, but may read it only by its full name.
        boolean isInOwnInitializer = false;
        for (TreePath around = place.path(); around.getParentPath() != null; around = around.getParentPath()) {
            if (!(around.getParentPath().getLeaf() instanceof ClassTree type)) continue;
            isInOwnInitializer = around.getLeaf().getKind() != Tree.Kind.METHOD && owner == place.unit().symbol(type);
            break;
        }
        boolean needsOwner = isInOwnInitializer && !variable.getModifiers().contains(Modifier.FINAL)
                && owner.getSimpleName().length() > 0;
        return needsOwner ? owner.getSimpleName() + "." + name : name;
    }

    private static void storeField(Place place, ExpressionTree target, Element field) {
        ExpressionTree box = target instanceof MemberSelectTree member ? member.getExpression() : null;
        String boxName = box == null ? "this" : Syntax.lastName(Syntax.bare(box));
        boolean isOwn = boxName.equals("this") || boxName.equals("super");
        Site site = place.boxSite(isOwn ? null : box, Effect.STORE_FIELD);
        site.fieldName = field.getSimpleName().toString();
        site.fieldOwner = place.unit().binaryName(field.getEnclosingElement());
        if (!isOwn) {
            place.follow(place.hook("Operands.close", site) + ")");
            place.unit().wrap(box, " " + place.hook("Operands.open", site) + ",", ")");
            return;
        }
        // A final field can be assigned only as `name` or `this.name`, so that text must stay.
        String self = box == null ? selfWith(place, field) : box.toString().replaceAll("super$", "this");
        if (self == null) Layout.UNFOLLOWED_CLASSES.add(site.fieldOwner);
        else if (!isBeforeSuper(place)) place.follow(place.hook("Operands.touch", site) + "," + self + ")");
    }

    /** Since Java 25 a constructor may set a field before it calls another, and may not use {@code this} there. */
    private static boolean isBeforeSuper(Place place) {
        return !place.hasFrame() && place.region() != place.declarations().topLevel(place.region().routine.file);
    }

    /** The object that a member's bare name refers to. Null if that is of an anonymous class further out. */
    static String selfWith(Place place, Element member) {
        Unit unit = place.unit();
        boolean isInnermost = true;
        for (Tree around : place.path()) {
            if (!(around instanceof ClassTree type)) continue;
            if (unit.elements().getAllMembers((TypeElement) unit.symbol(type)).contains(member)) {
                if (isInnermost) return "this";
                return type.getSimpleName().length() == 0 ? null : type.getSimpleName() + ".this";
            }
            isInnermost = false;
        }
        return null;
    }
}
