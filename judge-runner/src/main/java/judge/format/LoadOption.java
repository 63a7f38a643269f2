package judge.format;

/** What the command line says that lets an incomplete problem load. */
public enum LoadOption {
  /** The command claims no verdict on all the cases, so some that are listed may be absent. */
  CASES_CHOSEN,
  /** The user gives a comparison, checker or interactor, so the problem's own may be absent. */
  CHECKER_REPLACED
}
