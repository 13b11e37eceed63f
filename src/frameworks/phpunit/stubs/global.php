<?php
// A mock counts as the class that it stands in for, which is how tests are tied to the code that they exercise.

namespace PHPUnit\Framework;
use PHPUnit\Framework\MockObject\{MockBuilder, MockObject};
class TestCase {
  /** @template T
   * @param class-string<T> $class
   * @return T&MockObject */
  function createMock($class, ...$rest) {}
  /** @template T
   * @param class-string<T> $class
   * @return T&MockObject */
  function createStub($class, ...$rest) {}
  /** @template T
   * @param class-string<T> $class
   * @return T&MockObject */
  function createPartialMock($class, ...$rest) {}
  /** @template T
   * @param class-string<T> $class
   * @return T&MockObject */
  function createConfiguredMock($class, ...$rest) {}
  /** @template T
   * @param class-string<T> $class
   * @return T&MockObject */
  function getMockForAbstractClass($class, ...$rest) {}
  /** @template T
   * @param class-string<T> $class
   * @return MockBuilder<T> */
  function getMockBuilder($class, ...$rest) {}
}
namespace PHPUnit\Framework\MockObject;
/** @template T */
class MockBuilder {
  /** @return T&MockObject */ function getMock() {}
  /** @return T&MockObject */ function getMockForAbstractClass() {}
  /** @return static */ function onlyMethods() {}
  /** @return static */ function addMethods() {}
  /** @return static */ function setMethods() {}
  /** @return static */ function setConstructorArgs() {}
  /** @return static */ function disableOriginalConstructor() {}
}
class MockObject {
  /** @return InvocationMocker */ function expects() {}
  /** @return InvocationMocker */ function method() {}
}
class InvocationMocker {
  /** @return static */ function method() {}
  /** @return static */ function with() {}
  /** @return static */ function will() {}
  /** @return static */ function willReturn() {}
  /** @return static */ function willReturnCallback() {}
  /** @return static */ function willReturnMap() {}
}
