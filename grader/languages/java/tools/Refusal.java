package grader;

/** Why nothing was built. */
final class Refusal extends Exception {
  private static final long serialVersionUID = 1;

  /** What {@link Compile} replies with. */
  final char status;

  private Refusal(char status, String reason) {
    super(reason);
    this.status = status;
  }

  static Refusal ofStudents(String reason) {
    return new Refusal('1', reason);
  }

  /** The teacher has to decide. */
  static Refusal ofAmbiguous(String reason) {
    return new Refusal('2', reason);
  }

  /** It quotes nothing, since it is shown with each student's grade. */
  static Refusal ofLacking(String what) {
    return ofLacking(what, "the tests need it");
  }

  static Refusal ofLacking(String what, String why) {
    return new Refusal('1', "lacks " + what + "\n" + why);
  }

  static Refusal ofTeachers(String reason) {
    return new Refusal('4', reason);
  }
}
