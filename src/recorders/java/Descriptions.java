package fillscope;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;

/** Words for parts of the source. */
final class Descriptions {
    private static final Pattern QUALIFIER = Pattern.compile("[\\w$]+\\.(?!\\.)");
    private static final Pattern ABBREVIATED = Pattern.compile("java\\.lang\\.(?=Object|String)");

    private Descriptions() { }

    /** "List&lt;Cell&gt;", without its packages. */
    static String shortName(TypeMirror type) {
        return QUALIFIER.matcher(type.toString().replace("...", "[]")).replaceAll("");
    }

    /** What the JVM would call this expression in "because … is null", had it no hooks in it. Null if nothing. */
    static String ofNull(Unit unit, Tree node) {
        Tree bare = node instanceof ExpressionTree expression ? Syntax.bare(expression) : node;
        String text = of(unit, bare);
        if (text == null) return null;
        return (bare instanceof MethodInvocationTree ? "the return value of \"" : "\"") + text + "\"";
    }

    private static String of(Unit unit, Tree node) {
        if (node instanceof LiteralTree literal) {
            return literal.getValue() instanceof Integer number ? number.toString() : null;
        }
        if (node instanceof ArrayAccessTree access) {
            return orDots(unit, access.getExpression()) + "[" + orDots(unit, access.getIndex()) + "]";
        }
        if (node instanceof MethodInvocationTree call) return ofCall(unit, call);
        boolean isName = node instanceof IdentifierTree || node instanceof MemberSelectTree;
        if (!isName || !(unit.symbol(node) instanceof VariableElement variable)) return null;
        String name = variable.getSimpleName().toString();
        if (variable.getConstantValue() instanceof Integer constant) return constant.toString();
        if (!variable.getKind().isField() || name.equals("this")) return name;
        if (CallKinds.isStatic(variable)) return unit.binaryName(variable.getEnclosingElement()) + "." + name;
        String owner = node instanceof MemberSelectTree member ? of(unit, Syntax.bare(member.getExpression())) : "this";
        return owner == null ? name : owner + "." + name;
    }

    private static String orDots(Unit unit, ExpressionTree node) {
        String text = of(unit, Syntax.bare(node));
        return text == null ? "..." : text;
    }

    private static String ofCall(Unit unit, MethodInvocationTree call) {
        if (!(unit.symbol(call) instanceof ExecutableElement method)) return null;
        ExpressionTree receiver = Syntax.receiverOf(call);
        Element owner = receiver == null ? null : unit.types().asElement(unit.types().erasure(unit.type(receiver)));
        StringJoiner parameters = new StringJoiner(", ", "(", ")");
        for (VariableElement each : method.getParameters()) {
            parameters.add(unit.types().erasure(each.asType()).toString());
        }
        String ownerName = unit.binaryName(owner == null ? method.getEnclosingElement() : owner);
        return ABBREVIATED.matcher(ownerName + "." + method.getSimpleName() + parameters).replaceAll("");
    }
}
