import type { Type } from '@nestjs/common';
import { ApiSchema } from '@nestjs/swagger';
import * as Field from './field.js';

export const DEFAULT_PAGE_SIZE = 20;
export const MAX_PAGE_SIZE = 100;

export class ById {
  @Field.Id() id!: string;
}

export class PageQuery {
  @Field.Whole({ optional: true, min: 1, max: MAX_PAGE_SIZE, inQuery: true }) limit?: number;
  @Field.Text({ optional: true }) cursor?: string;
}

export class SearchQuery extends PageQuery {
  @Field.Text({ optional: true, max: 100 }) search?: string;
}

export interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}

/** A `Type`'s own prototype is `any`, which would leave a list's reply unchecked. */
export interface PageClass<Item> extends Type<Page<Item>> {
  readonly prototype: Page<Item>;
}

/** The reply of a list route. */
export function pageOf<Item>(item: Type<Item>): PageClass<Item> {
  @ApiSchema({ name: `${item.name}Page` })
  class ItemPage {
    @Field.ListOf(item) items!: Item[];
    @Field.Text({ nullable: true }) nextCursor!: string | null;
  }
  return ItemPage;
}

/** Makes the last page of a list, which for a short list is the only one. */
export const wholeList = <Item>(items: Item[]): Page<Item> => ({ items, nextCursor: null });
