package grader;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.DeclaredType;
import javax.tools.Diagnostic;

/** Says what the teacher's code looked for and what the student has, without quoting that code. */
final class Sought extends TreePathScanner<Void, Void> {
  private static final Pattern UNRESOLVED = Pattern.compile(
      "symbol: +(\\w+) (.*)(?:\\s+location: (?:variable \\S+ of type|class|interface) (\\S+))?");
  private static final Pattern MISFIT =
      Pattern.compile("(method|constructor) (\\S+) in \\w+ (\\S+) cannot be "
          + "applied.*\\s+required:.*\\s+found: *(.*)");
  private static final int MAX_FOUND = 4;
  private static final int MAX_LENGTH = 600;

  private final Trees trees;
  private final Set<String> studentsClasses;
  private final Set<String> found = new LinkedHashSet<>();

  Sought(Trees trees, Set<String> studentsClasses) {
    this.trees = trees;
    this.studentsClasses = studentsClasses;
  }

  String by(Diagnostic<?> error, TreePath path) {
    String message = error.getMessage(Locale.ROOT);
    Matcher unresolved = UNRESOLVED.matcher(message);
    String text;
    if (unresolved.find()) {
      boolean isMember = path.getLeaf() instanceof MemberSelectTree
          || path.getLeaf() instanceof MemberReferenceTree;
      String owner = isMember && unresolved.group(3) != null ? unresolved.group(3) + "." : "";
      boolean isType = owner.isEmpty() && unresolved.group(1).equals("class");
      text = "looked for " + (isType ? "class " : owner) + unresolved.group(2);
      scan(path, null);
    } else {
      Matcher misfit = MISFIT.matcher(message);
      text = misfit.lookingAt()
          ? "looked for " + (misfit.group(1).equals("method") ? misfit.group(3) + "." : "")
              + misfit.group(2) + "(" + misfit.group(4).replace("no arguments", "") + ")"
          : message.lines().findFirst().orElse("");
      for (TreePath around = path; found.isEmpty() && around.getLeaf() instanceof ExpressionTree;
          around = around.getParentPath()) {
        scan(around, null);
      }
    }
    if (!found.isEmpty()) {
      text += "; found " + found.stream().limit(MAX_FOUND).collect(Collectors.joining(", "));
    }
    return shortened(text.replaceAll("\\bjava\\.(lang|util)\\.(?=[A-Z])", ""));
  }

  static String shortened(String text) {
    return text.substring(0, Math.min(text.length(), MAX_LENGTH));
  }

  /** The nearest member says the most: the rest only led to it. */
  @Override
  public Void visitMemberSelect(MemberSelectTree select, Void unused) {
    return addMembers(select.getExpression(), select.getIdentifier().toString())
        ? null
        : super.visitMemberSelect(select, unused);
  }

  @Override
  public Void visitMemberReference(MemberReferenceTree reference, Void unused) {
    addMembers(reference.getQualifierExpression(), reference.getName().toString());
    return null;
  }

  @Override
  public Void visitNewClass(NewClassTree creation, Void unused) {
    return addMembers(creation.getIdentifier(), "<init>") ? null
                                                          : super.visitNewClass(creation, unused);
  }

  /** False unless the owner's class is the student's. */
  private boolean addMembers(ExpressionTree owner, String name) {
    if (!(trees.getTypeMirror(new TreePath(getCurrentPath(), owner)) instanceof DeclaredType type)
        || !Names.isUnder(type.asElement().toString(), studentsClasses)) {
      return false;
    }
    for (Element member : type.asElement().getEnclosedElements()) {
      if (Compilation.isAmong(member.getSimpleName().toString(), List.of(name))) {
        found.add(declarationOf(member));
      }
    }
    return true;
  }

  private static String declarationOf(Element member) {
    String modifiers = (member.getModifiers().contains(Modifier.PRIVATE) ? "private " : "")
        + (member.getModifiers().contains(Modifier.STATIC) ? "static " : "");
    if (!(member instanceof ExecutableElement method)) {
      return modifiers + member.asType() + " " + member.getSimpleName();
    }
    return modifiers + (member.getKind() == ElementKind.METHOD ? method.getReturnType() + " " : "")
        + method;
  }
}
