package partex;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("partex");

    @Test
    void taskCodeKnowsNothingOfTheRest() {
        classes()
                .that()
                .resideOutsideOfPackage("partex.job..")
                .should()
                .onlyHaveDependentClassesThat()
                .resideOutsideOfPackage("partex.job..")
                .check(PRODUCT);
    }

    @Test
    void onlyTheWindowUsesJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("partex.ui..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "org.controlsfx..", "atlantafx..", "org.fxmisc..")
                .check(PRODUCT);
    }

    @Test
    void onlyTheCommandLineUsesPicocli() {
        noClasses()
                .that()
                .resideOutsideOfPackage("partex.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("picocli..")
                .check(PRODUCT);
    }

    @Test
    void theEngineKnowsNeitherFrontEnd() {
        noClasses()
                .that()
                .resideOutsideOfPackages("partex", "partex.cli..", "partex.ui..", "partex.install..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("partex.cli..", "partex.ui..")
                .check(PRODUCT);
    }

    @Test
    void frontEndsLeaveJobsToTheEngine() {
        noClasses()
                .that()
                .resideInAnyPackage("partex.cli..", "partex.ui..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.apache.hadoop.mapreduce..", "org.apache.hadoop.mapred..")
                .check(PRODUCT);
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("partex.(*)..").should().beFreeOfCycles().check(PRODUCT);
        slices().matching("partex.job.(*)..").should().beFreeOfCycles().check(PRODUCT);
    }
}
