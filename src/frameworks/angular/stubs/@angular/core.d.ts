export function inject<T>(token: new (...args: any[]) => T, options?: any): T;
