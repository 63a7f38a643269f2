package judge.command.bundle.cpp;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import judge.command.bundle.Bundle;
import judge.command.bundle.BundleRejectedException;
import judge.command.bundle.BundleRequest;
import judge.command.bundle.StandaloneBuild;
import judge.command.profile.JudgeProfile;

/** Bundles C and C++: folds in the local headers, then has the compiler confirm the result. */
public record CppBundler(BundleRequest request, StandaloneBuild standalone) {
  // A compiler or its system may define these. _DEBUG is one only under Visual C++'s debug flags.
  private static final Pattern PREDEFINED =
      Pattern.compile("_(?!DEBUG$|LOCAL).*|WIN(32|64|NT)|linux|unix");

  public Bundle bundle() {
    // With no judge named, the bundle has to work both with ONLINE_JUDGE and without.
    InlinedSource usual =
        inline(
            macro ->
                !PREDEFINED.matcher(macro).matches()
                    && (request.judge() != null || !macro.equals("ONLINE_JUDGE")));
    try {
      return checked(usual);
    } catch (BundleRejectedException e) {
      if (usual.leftOut().isEmpty()) {
        throw e;
      }
      // A macro that was taken for undefined may have come from a standard header.
      InlinedSource cautious = inline("LOCAL"::equals);
      if (cautious.files().equals(usual.files())) {
        throw e;
      }
      return checked(cautious);
    }
  }

  private InlinedSource inline(Predicate<String> undefined) {
    JudgeProfile judge = request.judge();
    return HeaderInliner.inline(
        request.source(),
        request.sourcePath(),
        request::read,
        judge == null ? Set.of() : judge.macroNames(),
        undefined);
  }

  private Bundle checked(InlinedSource inlined) {
    List<String> notes = new ArrayList<>();
    if (inlined.bytes().length > request.rules().maxBytes()) {
      inlined.compact();
      notes.add("removed the headers' comments and indentation, to fit the limit on size");
    }
    Bundle bundle = request.bundle(inlined.bytes(), inlined.files(), notes);
    for (InlinedSource.Include include : inlined.notFound()) {
      String missing =
          "%s: %s is not beside the source or on --source-path"
              .formatted(include.place(), include.header());
      if (include.quoted() && standalone.whyCannotRun(bundle).isPresent()) {
        throw new BundleRejectedException(missing);
      }
      bundle = bundle.withNote("warning: " + missing + ", so the judge has to have it");
    }
    try {
      return standalone.check(bundle, request, inlined::place);
    } catch (BundleRejectedException e) {
      List<InlinedSource.Include> named =
          inlined.notFound().stream()
              .filter(include -> String.valueOf(e.getMessage()).contains(include.header()))
              .toList();
      // The judge may have a library that is named in angle brackets, but not a header in quotes.
      throw named.isEmpty()
          ? e
          : new BundleRejectedException(
              e.getMessage() + "\n--source-path names the folder of a library.",
              named.stream().anyMatch(InlinedSource.Include::quoted) ? null : bundle);
    }
  }
}
